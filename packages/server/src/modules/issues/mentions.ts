import { sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import type { Issue } from "./tables.ts";

const maxMentions = 50;

const codeSpan = /(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/gs;
const mention =
  /(?<![\p{L}\p{N}_@/`\\.+-])@([a-z\d]+(?:-[a-z\d]+)*(?:\/[\w-]+)?)(?![\p{L}\p{N}_@/]|-[a-z\d]|\.\p{L})/giu;

function withoutFences(text: string): string {
  let open: string | undefined;
  const lines = text.split(/\r?\n/).map((line) => {
    const [, fence, rest = ""] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (open) {
      if (fence?.startsWith(open) && rest.trim() === "") open = undefined;
    } else if (fence && !rest.includes("`")) open = fence;
    else return line;
    return "";
  });
  return lines.join("\n");
}

/** Markdown with its code blocks and spans blanked out. */
export const withoutCode = (text: string): string =>
  withoutFences(text)
    .split(/\n[ \t]*\n/)
    .map((paragraph) => paragraph.replace(codeSpan, " "))
    .join("\n\n");

/** The logins and `org/team` names that Markdown mentions, in lower case. Code, addresses and URLs mention nobody. */
export function mentionsIn(text: string | null): string[] {
  if (!text?.includes("@")) return [];
  const words = withoutCode(text)
    .split(/\s+/)
    .filter((word) => !/:\/\/|^\W?www\./i.test(word));
  const names = words.flatMap((word) => [...word.matchAll(mention)].map(([, name = ""]) => name.toLowerCase()));
  return [...new Set(names)].slice(0, maxMentions);
}

/** Other writes wait for the search, and a review can hold 200 comments of the greatest length. */
const maxSearchedCharacters = 262_144;

/** Those of a review's texts that are searched for mentions and references. */
export function searchedTexts(parts: readonly { body: string }[]): string[] {
  let room = maxSearchedCharacters;
  const fits = ({ length }: string): boolean => {
    room -= length;
    return room >= 0;
  };
  return parts.map(({ body }) => body).filter(fits);
}

/** Those that an edit adds. */
export function newMentions(before: string | null, after: string | null): string[] {
  const earlier = mentionsIn(before);
  return mentionsIn(after).filter((name) => !earlier.includes(name));
}

/** For the `mentioned` filter. */
export async function recordMentions(db: Db, issue: Issue, names: string[]): Promise<void> {
  if (names.length === 0) return;
  await sql`insert into issue_mentions (issue_id, user_id) select ${issue.id}, accounts.id from accounts
    where accounts.login_key in (${sql.join(names)}) on conflict do nothing`.execute(db);
}
