import type { Signature } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { accountsByAddress, findAccount } from "../../accounts/index.ts";
import { optionsOf, type Repo } from "../../repos/index.ts";
import { commitsOfPull } from "../queries.ts";
import type { Pull } from "../tables.ts";

/** What is left out follows the repository's merge settings. */
export interface MergeText {
  commit_title?: string | null | undefined;
  commit_message?: string | null | undefined;
  /** One of the merger's own addresses, for the commit that names them as its author. */
  author_email?: string | undefined;
}

interface Message {
  title: string;
  body: string;
  trailers: string[];
}

/** Of each commit that a squash quotes. */
const maxQuoted = 16_384;
const coAuthorLine = /^co-authored-by:([^<>\n]*)<([^<>\n]+)>[ \t]*$/gim;

const clean = (text: string): string => text.replaceAll("\0", "").replace(/\r\n?/g, "\n").trim();
const trailer = (key: string, { name, email }: Pick<Signature, "name" | "email">): string =>
  `${key}: ${name.trim()} <${email}>`;

async function mergeMessage(db: Db, repo: Repo, pull: Pull): Promise<Message> {
  const { merge_commit_title, merge_commit_message } = optionsOf(repo);
  const owner = (await findAccount(db, pull.head_owner_id ?? 0))?.login ?? "unknown";
  const title =
    merge_commit_title === "PR_TITLE"
      ? `${pull.title} (#${pull.number})`
      : `Merge pull request #${pull.number} from ${owner}/${pull.head_ref}`;
  return {
    title,
    body: { PR_TITLE: pull.title, PR_BODY: pull.body ?? "", BLANK: "" }[merge_commit_message],
    trailers: [],
  };
}

/** The messages of its commits, less merges, and all who wrote them but the pull request's author. */
async function readSquashed(db: Db, pull: Pull): Promise<{ messages: string[]; coAuthors: string[] }> {
  const messages: string[] = [];
  const people = new Map<string, string>();
  for (const sha of await commitsOfPull(db, pull)) {
    const { parents, message, author } = await readCommit(db, pull.repo_id, sha);
    if (parents.length > 1) continue;
    const text = clean(message.slice(0, maxQuoted));
    const named = [...text.matchAll(coAuthorLine)].map(([, name = "", email = ""]) => ({ name, email }));
    for (const person of [author, ...named.slice(0, 20)])
      people.set(nameKey(person.email), trailer("Co-authored-by", person));
    messages.push(text.replace(coAuthorLine, "").trim());
  }
  const accounts = await accountsByAddress(db, [...people.keys()]);
  const others = [...people].filter(([email]) => accounts.get(email)?.id !== pull.author_id);
  return { messages, coAuthors: others.map(([, line]) => line) };
}

async function squashMessage(db: Db, repo: Repo, pull: Pull): Promise<Message> {
  const { squash_merge_commit_title: titleFrom, squash_merge_commit_message: bodyFrom } = optionsOf(repo);
  const { messages, coAuthors } = await readSquashed(db, pull);
  const [subject, ...rest] = messages.length === 1 ? (messages[0]?.split("\n") ?? []) : [];
  const title = (titleFrom === "COMMIT_OR_PR_TITLE" && subject) || pull.title;
  const ofOne = subject === title ? rest.join("\n") : messages.join("");
  const quoted = messages.length === 1 ? ofOne : messages.map((message) => `* ${message}`).join("\n\n");
  const body = { COMMIT_MESSAGES: quoted, PR_BODY: pull.body ?? "", BLANK: "" }[bodyFrom];
  return { title: `${title} (#${pull.number})`, body, trailers: coAuthors };
}

function compose(repo: Repo, signer: Signature, { title, body, trailers }: Message): string {
  const signOff = optionsOf(repo).web_commit_signoff_required ? [trailer("Signed-off-by", signer)] : [];
  const added = [...signOff, ...trailers].filter((line) => !body.includes(line));
  return [title, body, added.join("\n")].map(clean).filter(Boolean).join("\n\n");
}

/** As on GitHub, a message that the caller gives names its own co-authors. */
export async function messageOfMerge(
  db: Db,
  repo: Repo,
  pull: Pull,
  method: "merge" | "squash",
  merger: Signature,
  { commit_title, commit_message }: MergeText,
): Promise<string> {
  const usual = await (method === "merge" ? mergeMessage : squashMessage)(db, repo, pull);
  const title = clean(commit_title ?? "") || usual.title;
  const own = typeof commit_message === "string" ? { body: commit_message, trailers: [] } : usual;
  return compose(repo, merger, { ...own, title });
}

export const messageOfUpdate = (headRepo: Repo, base: string, head: string, merger: Signature): string =>
  compose(headRepo, merger, { title: `Merge branch '${base}' into ${head}`, body: "", trailers: [] });

export const messageOfRevert = (
  repo: Repo,
  { title, number, merge_commit_sha, head_sha }: Pull,
  author: Signature,
): string =>
  compose(repo, author, {
    title: `Revert "${title}"`,
    body: `This reverts pull request #${number}, which was merged as ${merge_commit_sha ?? head_sha}.`,
    trailers: [],
  });
