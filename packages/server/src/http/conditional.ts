import type { OperationId } from "@forgeline/contract";
import { Invalid } from "../domain/errors.ts";
import type { Answer } from "./answer.ts";

/** RFC 9110, section 13.2.2: `If-None-Match` is compared weakly, and makes `If-Modified-Since` void. */
export function isUnchanged(request: Headers, { status, headers }: Answer): boolean {
  if (status !== 200) return false;
  const tags = request.get("if-none-match");
  if (tags !== null) return tags.split(",").some((tag) => ["*", headers.ETag].includes(tag.trim().replace(/^W\//, "")));
  const modified = headers["Last-Modified"];
  const since = modified !== undefined && request.get("if-modified-since");
  return since ? Date.parse(modified) <= Date.parse(since) : false;
}

export function notModified({ headers: { "Content-Type": _, ...headers } }: Answer): Answer {
  return { status: 304, body: null, headers };
}

const polledByTime: ReadonlySet<string> = new Set<OperationId>(["listNotifications", "listRepoNotifications"]);

/** HTTP ignores a time that it cannot read. Where polling rests on it, the caller is told instead. */
export function assertReadableTime(request: Headers, operation: string): void {
  const time = polledByTime.has(operation) && request.get("if-modified-since");
  // `Date.parse` alone takes almost any text with a number in it.
  if (!time || (/\d\d:\d\d:\d\d/.test(time) && !Number.isNaN(Date.parse(time)))) return;
  throw new Invalid(
    { field: "If-Modified-Since", code: "invalid", message: "Send the Last-Modified of an earlier answer." },
    "Unable to parse If-Modified-Since request header. Please make sure value is in an acceptable format.",
  );
}
