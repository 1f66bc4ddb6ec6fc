import { type Body, mediaVariant, type Operation, successesOf } from "@forgeline/codegen";
import { isRecord } from "@forgeline/contract";
import { type Call, type Input, Refusal, selectVariant } from "@forgeline/server/conventions";
import parsePreferHeader from "parse-prefer-header";
import { hasFollowedRedirect } from "./redirect.ts";

/** Which of an operation's responses the caller wants. */
export interface Preference {
  code: number;
  example: string | undefined;
  mediaType: string | undefined;
  /** Generate a random body from the schema instead of serving an example. */
  dynamic: boolean;
  /** Makes a random body repeatable. */
  seed: string | undefined;
}

/** The lowest success status. It is never the 301 of a renamed repository, which sorts before a download's 302. */
function defaultStatus({ request }: Call, operation: Operation, { body }: Input): string | undefined {
  if (operation.id === "dispatchWorkflow") return isRecord(body) && body.return_run_details ? "200" : "204";
  const wantsFile = request.headers.get("accept")?.toLowerCase().includes("application/octet-stream");
  if (operation.id === "getReleaseAsset" && wantsFile) return "302";
  return successesOf(operation)[0]?.[0];
}

function mediaTypeOf(call: Call, { content = {} }: Body): string | undefined {
  const types = Object.keys(content);
  const variant = selectVariant(call);
  return types.find((type) => mediaVariant(type) === variant) ?? types[0];
}

function undeclared(preference: string, listTitle: string, declared: string[]): Refusal {
  const list = declared.length > 0 ? declared.join(", ") : "none";
  return new Refusal(400, `The mock cannot serve "Prefer: ${preference}". ${listTitle}: ${list}.`);
}

/** Reads `Prefer` and `Accept`. Prism would also refuse an undeclared status or example, but not list the valid ones. */
export function readPreference(call: Call, operation: Operation, input: Input): Preference {
  const { id, responses } = operation;
  const header = parsePreferHeader(call.request.headers.get("prefer") ?? "");
  const preferred = hasFollowedRedirect(call) ? {} : header;
  const statuses = Object.keys(responses);
  const status = String(preferred.code ?? defaultStatus(call, operation, input));
  const response = statuses.includes(status) ? responses[status] : undefined;
  if (!response) throw undeclared(`code=${status}`, `The statuses of ${id} are`, statuses);

  const mediaType = mediaTypeOf(call, response);
  const names = Object.keys(response.content?.[mediaType ?? ""]?.examples ?? {});
  const example = preferred.example?.toString();
  if (example !== undefined && !names.includes(example))
    throw undeclared(`example=${example}`, `The named examples of ${id} for ${status} are`, names);
  // As in plain Prism, a named example wins over `dynamic`.
  const dynamic = String(header.dynamic) === "true" && example === undefined;
  return { code: Number(status), example, mediaType, dynamic, seed: header.seed?.toString() };
}
