import type { OperationId } from "@forgeline/contract";
import { Invalid } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Viewer } from "../../modules/access/index.ts";
import type { Answer } from "./answer.ts";
import { askedVariants } from "./negotiate.ts";

/** RFC 9110, section 13.1.2: `If-None-Match` is compared weakly. */
export function matchesTag(request: Headers, { status, headers }: Answer): boolean {
  const tags = request.get("if-none-match")?.split(",") ?? [];
  return status === 200 && tags.some((tag) => ["*", headers.ETag].includes(tag.trim().replace(/^W\//, "")));
}

export function notModified({ file, headers: { "Content-Type": _, ...headers } }: Answer): Answer {
  file?.close();
  return { status: 304, body: null, headers };
}

/** Adds `Last-Modified` where the contract declares it, and answers 304 if the caller has this answer already. */
export async function answerConditionally(call: Call, viewer: Viewer, answer: Answer): Promise<Answer> {
  const { request, route, services, target } = call;
  const etag = answer.status === 200 && route?.lastModified && answer.headers.ETag;
  if (!etag) return matchesTag(request.headers, answer) ? notModified(answer) : answer;

  const now = Math.floor(services.clock.now() / 1000);
  const key = `${viewer.key} ${askedVariants(call)} ${target.prefix}${target.path}?${target.query}`;
  const { modified, isNew } = await services.modificationTimes.record(key, etag, now);
  const dated = { ...answer, headers: { ...answer.headers, "Last-Modified": new Date(modified * 1000).toUTCString() } };
  // `If-Modified-Since` is ignored if `If-None-Match` is present, or if it is later than any time that we have sent.
  const since = Date.parse(request.headers.get("if-modified-since") ?? "") / 1000;
  const isCurrent = request.headers.has("if-none-match")
    ? matchesTag(request.headers, answer)
    : !isNew && modified <= since && since <= Math.max(modified, now);
  return isCurrent ? notModified(dated) : dated;
}

const polledByTime: ReadonlySet<string> = new Set<OperationId>(["listNotifications", "listRepoNotifications"]);

/** HTTP says to ignore an invalid `If-Modified-Since`. The notification lists answer 422, since polling relies on it. */
export function assertValidIfModifiedSince(request: Headers, operation: string): void {
  const time = polledByTime.has(operation) && request.get("if-modified-since");
  // `Date.parse` alone takes almost any text with a number in it.
  if (!time || (/\d\d:\d\d:\d\d/.test(time) && !Number.isNaN(Date.parse(time)))) return;
  throw new Invalid(
    { field: "If-Modified-Since", code: "invalid", message: "Send the Last-Modified of an earlier answer." },
    "Unable to parse If-Modified-Since request header. Please make sure value is in an acceptable format.",
  );
}
