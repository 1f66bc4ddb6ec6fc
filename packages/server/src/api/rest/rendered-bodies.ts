import { isRecord, type Route } from "@forgeline/contract";
import type { Call } from "../../kernel/http/call.ts";
import { headerNames } from "../../kernel/http/header-names.ts";
import { jsonType } from "../../kernel/http/json.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { callerKey } from "../http/write-as-caller.ts";
import type { AnyReply } from "./answer.ts";
import { askedVariants, mediaTypeHeader } from "./negotiate.ts";

export const bodyVariants = ["html", "text", "full"];

function recordsAt(value: unknown, path: readonly string[]): Record<string, unknown>[] {
  if (Array.isArray(value)) return value.flatMap((item) => recordsAt(item, path));
  if (!isRecord(value)) return [];
  const [name, ...rest] = path;
  return name === undefined ? [value] : recordsAt(value[name], rest);
}

/** A list can hold records of many repositories, and each one's page is in its own. */
const repoOf = ({ html_url }: Record<string, unknown>, web: string): string | undefined =>
  /^(?:\/-)?\/@?([^/]+\/[^/]+)/.exec(String(html_url).slice(web.length))?.[1];

/** Adds `body_html` and `body_text` beside each `x-markdown` body, if `Accept` asks for them. Call it outside a transaction. */
export async function withRenderedBodies(call: Call, route: Route, reply: AnyReply, viewer: Viewer): Promise<AnyReply> {
  const paths = route.replies[reply.variant ? `${reply.status}:${reply.variant}` : reply.status]?.markdown;
  const variant = paths && askedVariants(call).find((name) => bodyVariants.includes(name));
  if (!variant) return reply;

  const { renderMarkdown } = await import("../../kernel/markup/index.ts");
  const { web, services } = call;
  const request = { callerKey: callerKey(call, viewer) };
  for (const record of paths.flatMap((path) => recordsAt(reply.body, path))) {
    if (typeof record.body !== "string") continue;
    const options = { mode: "comment", web, repo: repoOf(record, web), keepOutsideImages: true } as const;
    if (variant !== "text") record.body_html = await renderMarkdown(record.body, options, request);
    if (variant !== "html") record.body_text = await renderMarkdown(record.body, { ...options, asText: true }, request);
  }
  const mediaType = mediaTypeHeader(services.dialect, variant, jsonType);
  return { ...reply, headers: { ...reply.headers, [headerNames[services.dialect].mediaType]: mediaType } };
}
