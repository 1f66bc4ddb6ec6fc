import { type Call, escapeUrl } from "@forgeline/server/conventions";

// A client repeats `Prefer: code=301` when it follows the redirect, so the new URL has to say that it is the new one.
const marker = "moved";

export const hasFollowedRedirect = ({ target }: Call): boolean => new URLSearchParams(target.query).has(marker);

export function movedLocation({ api, target }: Call): string {
  const search = new URLSearchParams(target.query);
  search.set(marker, "true");
  return `${api}${escapeUrl(target.path)}?${search}`;
}
