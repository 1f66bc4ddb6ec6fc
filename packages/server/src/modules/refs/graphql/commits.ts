import type { CommitAuthor } from "@forgeline/contract/graphql";
import { diffFiles } from "../../../git/diffs/files.ts";
import { type Commit, parseCommit, type Signature } from "../../../git/format.ts";
import { nameKey } from "../../../kernel/db.ts";
import { Refusal } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  listConnection,
  loader,
  type Resolvers,
  sliceConnection,
  windowOf,
} from "../../../kernel/graphql/index.ts";
import { timestamp } from "../../../platform/clock.ts";
import { once } from "../../../platform/shared-calls.ts";
import {
  type Account,
  accountsByAddress,
  avatarUrl,
  ghost,
  loadAccount,
  type Person,
  personOf,
} from "../../accounts/index.ts";
import { serverIdentity } from "../../keys/index.ts";
import { maxListedText, shortened } from "../commit-lists.ts";
import { History } from "../contents/log.ts";
import { downloadLink } from "../download-links.ts";
import { repoPageUrl } from "../git-presenters.ts";
import { objectLoader, slowRead } from "./reads.ts";
import { loadFacts, type ObjectSource } from "./sources.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    GitActor: Signature;
  }
}

export const loadCommit = objectLoader((content): Commit => {
  const commit = parseCommit(content);
  return content.length > maxListedText ? shortened({ ...commit, signedBytes: undefined }) : commit;
});

/** A field that depends only on the commit's text. */
const ofCommit =
  <Value>(pick: (commit: Commit) => Value) =>
  async (source: ObjectSource, _: unknown, context: GraphqlContext): Promise<Value> =>
    pick(await loadCommit(context, source));

const loadOwnerId = loader(async ({ db }, addresses: string[]) => {
  const owners = await accountsByAddress(db, addresses);
  return addresses.map((address) => owners.get(nameKey(address))?.id ?? null);
});

/** As on GitHub, an app's bot counts as a user here. */
export const loadAddressOwner = async (context: GraphqlContext, address: string): Promise<Account | undefined> =>
  loadAccount(context, await loadOwnerId(context, address));

/** In the signature's own time zone, if ISO 8601 can show that. */
function localTime({ time, offset }: Signature): string {
  const [, sign, hours, minutes] = /^([+-])([01]\d|2[0-3])([0-5]\d)$/.exec(offset) ?? [];
  const shift = Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60);
  const local = shift ? new Date((time + shift) * 1000).toISOString() : "";
  return /^\d/.test(local) ? `${local.slice(0, 19)}${sign}${hours}:${minutes}` : timestamp(time * 1000);
}

function authorsOf({ author, message }: Commit): Signature[] {
  const authors = new Map([[nameKey(author.email), author]]);
  for (const [, name = "", email = ""] of message.matchAll(/^co-authored-by:([^<\n]*)<([^>\n\0]+)>/gim))
    if (!authors.has(nameKey(email))) authors.set(nameKey(email), { ...author, name: name.trim(), email });
  return [...authors.values()];
}

const maxCountedFiles = 3000;

const loadCounter = loader(
  async (_, commits: ObjectSource[]) => commits.map((): { counts?: ReturnType<typeof countChanges> } => ({})),
  ({ repo, sha }) => sha + repo.id,
);

async function countChanges(context: GraphqlContext, commit: ObjectSource) {
  const pair = { from: (await loadCommit(context, commit)).parents[0], to: commit.sha };
  return slowRead(context, async () => {
    const { additions, deletions, files } = await diffFiles(context, commit.repo.id, pair, maxCountedFiles);
    return { additions, deletions, files: files.length };
  });
}

/** The fields of one commit share a diff. */
async function loadCounts(context: GraphqlContext, commit: ObjectSource): ReturnType<typeof countChanges> {
  const counter = await loadCounter(context, commit);
  counter.counts ??= countChanges(context, commit);
  return counter.counts;
}

async function personIn(context: GraphqlContext, author: CommitAuthor | null | undefined): Promise<Person | undefined> {
  if (author?.id) return personOf(context.db, await context.node(author.id, "User", "Bot"));
  return author?.emails ? { addresses: author.emails.map(nameKey) } : undefined;
}

export const resolvers = {
  Commit: {
    treeUrl: ({ repo, sha }, _, { view }) => `${repoPageUrl(repo, view)}/tree/${sha}`,
    tarballUrl: ({ repo, sha }, _, context) => downloadLink({ folder: "tarball", ref: sha }, { ...context, repo }),
    zipballUrl: ({ repo, sha }, _, context) => downloadLink({ folder: "zipball", ref: sha }, { ...context, repo }),
    message: ofCommit(({ message }) => message.replace(/\n$/, "")),
    messageHeadline: ofCommit(({ message }) => message.split(/\r?\n/, 1).join()),
    messageBody: ofCommit(({ message }) => message.replace(/^[^\n]*[\r\n]*/, "").trimEnd()),
    author: ofCommit(({ author }) => author),
    committer: ofCommit(({ committer }) => committer),
    authoredDate: ofCommit(({ author }) => timestamp(author.time * 1000)),
    committedDate: ofCommit(({ committer }) => timestamp(committer.time * 1000)),
    authoredByCommitter: ofCommit(({ author, committer }) => nameKey(author.email) === nameKey(committer.email)),
    committedViaWeb: ofCommit(({ committer }) => committer.email === serverIdentity.email),
    authors: async (commit, args, context) => listConnection(args, authorsOf(await loadCommit(context, commit))),
    parents: async (commit, args, context) =>
      listConnection(args, (await loadCommit(context, commit)).parents).map((sha) => ({ repo: commit.repo, sha })),
    additions: async (commit, _, context) => (await loadCounts(context, commit)).additions,
    deletions: async (commit, _, context) => (await loadCounts(context, commit)).deletions,
    changedFiles: async (commit, _, context) => (await loadCounts(context, commit)).files,
    async changedFilesIfAvailable(commit, _, context) {
      const { files } = await loadCounts(context, commit);
      return files < maxCountedFiles ? files : null;
    },
    async history({ repo, sha }, args, context) {
      const window = windowOf(args, ["text", "number"]);
      const tip = String((window.after ?? window.before)?.[0] ?? sha);
      if (tip !== sha && (await loadFacts(context, { repo, sha: tip }))?.type !== "commit")
        throw new Refusal(422, "The cursor is not one of this repository's history.");
      const history = new History(context, repo.id, tip, {
        path: args.path ?? undefined,
        since: args.since ?? undefined,
        until: args.until ?? undefined,
        author: await personIn(context, args.author),
      });
      const count = once(() => slowRead(context, () => history.count()));
      const slice = (start: number, end: number) => slowRead(context, () => history.slice(start, end));
      return sliceConnection(window, { count, slice }, [tip]).map((id) => ({ repo, sha: id }));
    },
  },
  GitActor: {
    date: localTime,
    user: ({ email }, _, context) => loadAddressOwner(context, email),
    avatarUrl: async ({ email }, { size }, context) =>
      avatarUrl((await loadOwnerId(context, email)) ?? ghost.id, context.view, size),
  },
} satisfies Resolvers;
