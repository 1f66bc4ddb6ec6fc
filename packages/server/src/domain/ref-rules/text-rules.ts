import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../db.ts";
import { Patterns } from "./patterns.ts";
import type { PushFacts } from "./push.ts";

type TextRule = Schemas["TextPatternRule"];

/** A regular expression is not run on more, so a longer text breaks the rule. */
const maxCharacters = 65_536;

const subjects = {
  branch_name_pattern: "Branch name",
  tag_name_pattern: "Tag name",
  commit_message_pattern: "Commit message",
  commit_author_email_pattern: "Commit author email address",
  committer_email_pattern: "Committer email address",
};

const verbs = {
  starts_with: "start with a matching pattern",
  ends_with: "end with a matching pattern",
  contains: "contain a matching pattern",
  regex: "match a given regex pattern",
};

async function textsFor(facts: PushFacts, type: TextRule["type"]): Promise<string[]> {
  if (type === "branch_name_pattern" || type === "tag_name_pattern") {
    const { name, before } = facts.push;
    const folder = type === "branch_name_pattern" ? "refs/heads/" : "refs/tags/";
    return before === null && name.startsWith(folder) ? [name.slice(folder.length)] : [];
  }
  return (await facts.commits()).map(({ message, author, committer }) => {
    if (type === "commit_message_pattern") return message.trimEnd();
    return type === "committer_email_pattern" ? committer.email : author.email;
  });
}

export async function judgeText(facts: PushFacts, { type, parameters }: TextRule): Promise<string | undefined> {
  const { operator, pattern, negate = false } = parameters;
  const patterns = await Patterns.load();
  const fold = (text: string): string => (type.endsWith("email_pattern") ? nameKey(text) : text);
  const matches = {
    starts_with: (text: string) => fold(text).startsWith(fold(pattern)),
    ends_with: (text: string) => fold(text).endsWith(fold(pattern)),
    contains: (text: string) => fold(text).includes(fold(pattern)),
    regex: (text: string) => patterns.search(pattern, text),
  }[operator];
  for (const text of await textsFor(facts, type)) {
    if (operator === "regex" && text.length > maxCharacters) return `${subjects[type]} is too long to be checked.`;
    if (matches(text) === negate) return `${subjects[type]} must ${negate ? "not " : ""}${verbs[operator]}: ${pattern}`;
  }
  return undefined;
}
