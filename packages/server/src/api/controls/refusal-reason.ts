import { accessTable } from "@forgeline/contract";
import type { Call } from "../../kernel/http/call.ts";
import { fullVisibility, type Viewer } from "../../modules/access/index.ts";
import { findRepo } from "../../modules/repos/index.ts";
import { visibilityFor } from "../http/authorize.ts";
import { clip } from "./request-log.ts";

// A message may quote the request's input.
const tokenPattern = /\b(gh[pousr]_|github_pat_)\w+/g;

/** The caller is never told this, so that it cannot learn what exists. */
async function whyNotFound({ services, params, route }: Call, viewer: Viewer): Promise<string | undefined> {
  const { owner, repo } = params;
  if (!route || typeof owner !== "string" || typeof repo !== "string") return undefined;
  const db = services.store.read;
  if (await findRepo(db, visibilityFor(viewer, accessTable[route.id]), owner, repo)) return undefined;
  if (!(await findRepo(db, fullVisibility, owner, repo))) return "There is no such repository.";
  return `The repository exists, but ${viewer.kind === "anonymous" ? "the request has no token" : "the token may not see it"}.`;
}

/** What a token with permissions is told does not name those that it lacks. */
function permissionsNeeded({ route }: Call): string | undefined {
  const choices = route ? accessTable[route.id].permissions : [];
  const names = choices.map((needs) => needs.map(({ name, level }) => `${name}: ${level}`).join(" and "));
  return names.length > 0 ? `The operation needs ${names.join(", or ")}.` : undefined;
}

async function hintFor(call: Call, viewer: Viewer, status: number, message: string): Promise<string | undefined> {
  if (status === 404) return whyNotFound(call, viewer);
  return status === 403 && message.startsWith("Resource not accessible") ? permissionsNeeded(call) : undefined;
}

/** What the caller was told, and what else helps to find the cause. */
export async function reasonForLog(
  call: Call,
  viewer: Viewer | undefined,
  status: number,
  reasons: string[],
): Promise<string | null> {
  if (reasons.length === 0) return null;
  const message = [...new Set(reasons)].join("\n");
  // The answer is due even if the store has just been reset.
  const hint = viewer && (await hintFor(call, viewer, status, message).catch(() => undefined));
  return clip(hint ? `${message}\n${hint}` : message).replace(tokenPattern, "$1***");
}
