// Links are made from the text alone. Nothing is looked up, so they cannot show whether something private exists.
import { nameToEmoji } from "gemoji";
import type { Element, ElementContent } from "hast";
import { accountPath, pagePath } from "../http/page-paths.ts";
import { element, text } from "./nodes.ts";
import type { MarkdownOptions } from "./options.ts";

const login = String.raw`[a-z\d][a-z\d-]{0,38}`;
const repoName = String.raw`${login}/[\w.-]{1,100}`;
/** Words such as `defaced`, and plain numbers, are no commits. */
const commitId = String.raw`(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[a-f\d]{7,40}`;

const pattern = new RegExp(
  [
    String.raw`:(?<emoji>[\w+-]{1,50}):`,
    String.raw`(?<![^\s(*_~])(?<host>www\.[\w-]{1,63}\.[^\s<]{0,2000}[^\s<?!.,:;*_~)'"])`,
    String.raw`(?<![\p{L}\p{N}_@/\\.+-])@(?<user>${login})(?:/(?<team>[\w-]{1,100}))?(?![\p{L}\p{N}_@/-]|\.\p{L})`,
    String.raw`(?<![\w/&\\-])(?:(?<repo>${repoName})?#|GH-)(?<number>\d{1,9})(?!\w)`,
    String.raw`(?<![\w/@#.:=-])(?:(?<commitRepo>${repoName})@)?(?<commit>${commitId})(?![\w/-]|\.\w)`,
  ].join("|"),
  "giu",
);

const commitLabel = (id: string, repo?: string): ElementContent[] => [
  text(repo ? `${repo}@` : ""),
  element("tt", {}, text(id.slice(0, 7))),
];

function replacementOf(match: RegExpExecArray, options: MarkdownOptions, inLink: boolean): ElementContent | undefined {
  const { emoji, host, user, team, repo = options.repo, number, commitRepo, commit } = match.groups ?? {};
  const link = (name: string, path: string, label: ElementContent[] = [text(match[0])]): Element =>
    element("a", { className: [name], href: options.web + path }, ...label);
  if (emoji) return Object.hasOwn(nameToEmoji, emoji) ? text(nameToEmoji[emoji] ?? "") : undefined;
  if (inLink) return undefined;
  if (host) return element("a", { href: `http://${host}`, rel: ["nofollow"] }, text(host));
  if (options.mode !== "comment") return undefined;
  if (user)
    return team
      ? link("team-mention", pagePath(`/orgs/${user}/teams/${team}`))
      : link("user-mention", accountPath(user));
  if (number && repo) return link("issue-link", `${accountPath(repo)}/issues/${number}`);
  const home = commitRepo ?? options.repo;
  return commit && home
    ? link("commit-link", `${accountPath(home)}/commit/${commit}`, commitLabel(commit, commitRepo))
    : undefined;
}

/** Emoji and, outside a link, whatever names a host, a person, an issue or a commit. */
export function expandText(value: string, options: MarkdownOptions, inLink: boolean): ElementContent[] {
  const nodes: ElementContent[] = [];
  let end = 0;
  for (const match of value.matchAll(pattern)) {
    const replacement = replacementOf(match, options, inLink);
    if (!replacement) continue;
    nodes.push(text(value.slice(end, match.index)), replacement);
    end = match.index + match[0].length;
  }
  return [...nodes, text(value.slice(end))];
}

const ownPage = new RegExp(String.raw`^/(${repoName})/(?:(?:issues|pull)/(\d{1,9})|commit/([a-f\d]{40}))$`, "i");

/** The short form of a pasted address of an issue, a pull request or a commit of this server. */
export function shortLabel(url: string, { web, repo }: MarkdownOptions): ElementContent[] | undefined {
  const [, name, number, commit] = (url.startsWith(web) && ownPage.exec(url.slice(web.length))) || [];
  const other = name?.toLowerCase() === repo?.toLowerCase() ? undefined : name;
  if (commit) return commitLabel(commit, other);
  return number ? [text(`${other ?? ""}#${number}`)] : undefined;
}
