import type { Answer } from "./answer.ts";

/** RFC 9110, section 13.2.2: `If-None-Match` is compared weakly, and makes `If-Modified-Since` void. */
export function isUnchanged(request: Headers, { status, headers }: Answer): boolean {
  if (status !== 200) return false;
  const tags = request.get("if-none-match");
  if (tags !== null) return tags.split(",").some((tag) => ["*", headers.ETag].includes(tag.trim().replace(/^W\//, "")));
  const modified = headers["Last-Modified"];
  return modified !== undefined && Date.parse(modified) <= Date.parse(request.get("if-modified-since") ?? "");
}

export function notModified({ headers: { "Content-Type": _, ...headers } }: Answer): Answer {
  return { status: 304, body: null, headers };
}
