import { nameKey } from "../../../kernel/db.ts";
import type { Change } from "./changes.ts";
import type { Exclusion, NotesConfig } from "./config.ts";

type Test = (change: Change) => boolean;

function withLabel(names: string[] = []): Test {
  const keys = new Set(names.map(nameKey));
  return ({ labels }) => keys.has("*") || labels.some((label) => keys.has(nameKey(label)));
}

/** A bot may be named with or without its suffix. */
const authorKey = (login: string): string => nameKey(login).replace(/^@|\[bot\]$/g, "");

function excludedBy({ labels, authors = [] }: Exclusion = {}): Test {
  const [hasLabel, logins] = [withLabel(labels), new Set(authors.map(authorKey))];
  return (change) => hasLabel(change) || (change.author !== undefined && logins.has(authorKey(change.author)));
}

/** Each change goes to the first category that takes it. */
function categorize(
  changes: Change[],
  categories: NotesConfig["categories"] = [],
): { title?: string; changes: Change[] }[] {
  let rest = changes;
  const groups = categories.map(({ title, labels, exclude }) => {
    const [hasLabel, isExcluded] = [withLabel(labels), excludedBy(exclude)];
    const taken = new Set(rest.filter((change) => hasLabel(change) && !isExcluded(change)));
    rest = rest.filter((change) => !taken.has(change));
    return { title, changes: [...taken] };
  });
  const others = { title: categories.length > 0 ? "Other Changes" : undefined, changes: rest };
  return [...groups, others].filter((group) => group.changes.length > 0);
}

/** The lists of changes and of new contributors, as GitHub writes them. `page` is the repository's. */
export function listChanges(all: Change[], config: NotesConfig, page: string): string {
  const isExcluded = excludedBy(config.exclude);
  const changes = all.filter((change) => !isExcluded(change));
  if (changes.length === 0) return "";
  const lines = ["## What's Changed"];
  for (const group of categorize(changes, config.categories)) {
    if (group.title) lines.push(`### ${group.title}`);
    for (const { title, author = "ghost", number } of group.changes)
      lines.push(`* ${title.replace(/\s+/g, " ")} by @${author} in ${page}/pull/${number}`);
  }
  const firsts = changes.filter(({ isFirst, author }) => isFirst && author);
  if (firsts.length > 0) lines.push("", "## New Contributors");
  for (const { author, number } of firsts)
    lines.push(`* @${author} made their first contribution in ${page}/pull/${number}`);
  return lines.join("\n");
}
