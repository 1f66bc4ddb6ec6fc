import { commitsBeyond, readCommit } from "../../../git/history.ts";
import type { Db } from "../../../kernel/db.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { paced } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { anonymous, fullVisibility, repoRole, type Viewer } from "../../access/index.ts";
import { findAccount } from "../../accounts/index.ts";
import { type CloseCause, closeIssue, holdsPermissionFor, type Issue, withoutCode } from "../../issues/index.ts";
import { findRepo, findRepoById, optionsOf, type Repo } from "../../repos/index.ts";
import type { Pull } from "../tables.ts";
import { closingReferencesIn, type IssueReference, withoutComments } from "./keywords.ts";

// Closes what the closing keywords of a merged pull request, or of the default branch's new commits, name.

/** How far a token reaches, in a form that can be stored. */
export type Grant = Pick<Viewer, "visibility" | "permissions">;

export const grantOf = ({ visibility, permissions }: Grant): Grant => ({ visibility, permissions });

interface Closer {
  repoId: number;
  actorId: number;
  grant: Grant;
}

interface DefaultPush extends Closer {
  before: string;
  after: string;
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    /** Without `references`, the job reads the commits itself. */
    "close-by-commits": DefaultPush & { host?: string; references?: Closing[] };
  }
}

type Closing = IssueReference & { cause: CloseCause };

export const limits = { references: 100, readsInPush: 200 };

const hostOf = ({ site }: WriteContext): string | undefined => site && new URL(site.origin).host;

/** In another repository, the token must be one that could close it by a request. */
async function findClosable(
  db: Db,
  { repoId, actorId, grant }: Closer,
  { repo: named, number }: IssueReference,
): Promise<{ repo: Repo; issue: Issue } | undefined> {
  const viewer = { ...anonymous, ...grant };
  const repo = await (named
    ? findRepo(db, viewer.visibility, named.owner, named.name)
    : findRepoById(db, fullVisibility, repoId));
  if (!repo || repo.archived || repo.locked_by_id) return undefined;
  const issues = db.selectFrom("issues").selectAll().where("repo_id", "=", repo.id);
  const issue = await issues.where("number", "=", number).where("state", "=", "open").executeTakeFirst();
  if (!issue || !(issue.is_pull || optionsOf(repo).has_issues)) return undefined;
  // Only a token with scopes writes where its holder has no role.
  const isAuthor = issue.author_id === actorId && (repo.role > 0 || grant.permissions === null);
  const mayClose = (repo.role >= repoRole.triage || isAuthor) && holdsPermissionFor(viewer, issue, "write");
  return repo.id === repoId || mayClose ? { repo, issue } : undefined;
}

/** Returns the references to pull requests, if `issuesOnly` has left them. */
export async function closeAll(
  tx: WriteContext,
  closer: Closer,
  references: Closing[],
  issuesOnly = false,
): Promise<Closing[]> {
  const actor = references.length > 0 && (await findAccount(tx.db, closer.actorId));
  if (!actor) return [];
  const left: Closing[] = [];
  for (const reference of references.slice(0, limits.references)) {
    const { repo, issue } = (await findClosable(tx.db, closer, reference)) ?? {};
    if (!repo || !issue) continue;
    // A commit means nothing in another repository, whose readers may not know of it.
    const cause = repo.id === closer.repoId ? reference.cause : { pullIssueId: reference.cause.pullIssueId };
    if (issue.is_pull && issuesOnly) left.push(reference);
    else await closeIssue(tx.actingAs(actor), repo, issue, { cause });
  }
  return left;
}

/** What merging the pull request into the default branch would close, whether or not it exists. */
export const closingReferencesOf = ({ body }: Pick<Pull, "body">, host: string | undefined): IssueReference[] =>
  closingReferencesIn(withoutCode(withoutComments(body ?? "")), host);

/** Without a token, as for a merge by a push, it closes nothing in another repository. */
export async function closeByPull(tx: WriteContext, repo: Repo, pull: Pull, token: Grant | undefined): Promise<void> {
  if (!tx.actor || pull.base_ref !== repo.default_branch) return;
  const references = closingReferencesOf(pull, hostOf(tx)).map((one) => ({ ...one, cause: { pullIssueId: pull.id } }));
  const grant = token ?? { visibility: { ...fullVisibility, onlyRepoId: repo.id }, permissions: {} };
  await closeAll(tx, { repoId: repo.id, actorId: tx.actor.id, grant }, references);
}

/** Oldest first, so that the first commit to name an issue closes it. */
export async function referencesIn(
  db: Db,
  { repoId, before, after }: DefaultPush,
  host: string | undefined,
): Promise<Closing[]> {
  const references: Closing[] = [];
  for (const { sha } of (await commitsBeyond(db, repoId, after, [before])).toReversed()) {
    if (references.length >= limits.references) break;
    await yieldIfDue();
    const named = closingReferencesIn((await readCommit(db, repoId, sha)).message.slice(0, 65_536), host);
    references.push(...named.slice(0, limits.references).map((one) => ({ ...one, cause: { commit: sha } })));
  }
  return references;
}

class TooLong extends Error {}

/** A long push is left to a job. So is a pull request that it names, since the same push may have merged that. */
export async function closeByPush(tx: WriteContext, push: DefaultPush): Promise<void> {
  let reads = 0;
  const reader = paced(tx.db, async () => {
    if (++reads > limits.readsInPush) throw new TooLong();
  });
  const host = hostOf(tx);
  const named = await referencesIn(reader, push, host).catch((error) => {
    if (error instanceof TooLong) return undefined;
    throw error;
  });
  const references = named && (await closeAll(tx, push, named, true));
  if (references?.length !== 0) await enqueueJob(tx.db, "close-by-commits", { ...push, host, references }, tx.now);
}
