import { Invalid } from "../kernel/errors.ts";

/** The rules of `git check-ref-format`. */
export const isWellFormedRef = (name: string): boolean =>
  !/[^!-~\u0080-\uffff]|[~^:?*[\\]|\.\.|@\{|\/\/|\/\.|\.lock(\/|$)|[/.]$/.test(name);

export const pullRef = (number: number, side: "head" | "merge"): string => `refs/pull/${number}/${side}`;
export const isPullRef = (name: string): boolean => name.startsWith("refs/pull/");

function whyReserved(name: string): string | undefined {
  if (isPullRef(name)) return "Only the server writes under refs/pull/";
  const short = /^refs\/(?:heads|tags)\/(.+)$/s.exec(name)?.[1] ?? "";
  if (short === "HEAD") return "A branch or tag cannot be named HEAD";
  if (short.startsWith("refs/")) return "The name of a branch or tag cannot start with refs/";
  return /^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(short)
    ? "A branch or tag cannot be named like a commit's id"
    : undefined;
}

/** Refuses a name that git accepts, but that could pass for another ref or a commit. Seeds and copies keep theirs. */
export function assertNotReserved(name: string, field: string): void {
  const message = whyReserved(name);
  if (message) throw new Invalid({ field, code: "invalid", message }, message);
}
