import type { Schemas } from "@forgeline/contract";
import { applyCopy, type ObjectCopy } from "../../git/copy.ts";
import { keepObjects } from "../../git/objects.ts";
import { type Db, flag } from "../../kernel/db.ts";
import { found, Invalid, missing } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Viewer } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import {
  assertIssueAccess,
  assertIssuesWritable,
  assertMayInteract,
  deleteRelationsOf,
  type Issue,
  openIssue,
  touchIssue,
} from "../issues/index.ts";
import type { Repo } from "../repos/index.ts";
import { type Branch, findBranch, findHead } from "./branches.ts";
import { assertNoOtherOpen, refused } from "./guards.ts";
import { grantOn } from "./maintainers.ts";
import { lastPusherId } from "./pushers.ts";
import { type Branches, findPullById, openBetween, replaceCommits } from "./store.ts";
import { type Comparison, compare, missingObjects } from "./sync/compare.ts";
import { setPullRef } from "./sync/pull-refs.ts";
import { queueSettling } from "./sync/queue.ts";
import { followBranches, type SettleContext } from "./sync/settle.ts";
import { branchMoved } from "./sync/tips.ts";
import { type Pull, urgency } from "./tables.ts";

type NewPull = Schemas["NewPullRequest"];

export interface PreparedPull {
  repoId: number;
  comparison: Comparison;
  objects: ObjectCopy;
}

const branchesOf = (base: Branch, head: Branch): Branches & Pick<Pull, "head_owner_id"> => ({
  repo_id: base.repo.id,
  base_ref: base.name,
  head_repo_id: head.repo.id,
  head_owner_id: head.repo.owner_id,
  head_ref: head.name,
});

async function findBranches(db: Db, viewer: Viewer, repo: Repo, input: NewPull): Promise<[base: Branch, head: Branch]> {
  assertIssuesWritable(repo, { is_pull: 1 });
  if (input.title === undefined && input.issue === undefined)
    throw new Invalid({ field: "title", code: "missing_field", message: "Send a title or an issue." });
  return [await findBranch(db, repo, input.base, "base"), await findHead(db, viewer, repo, input)];
}

/** The git work for `openPull`, before its transaction. */
export async function preparePull(
  context: SettleContext,
  viewer: Viewer,
  repo: Repo,
  input: NewPull,
): Promise<PreparedPull> {
  const db = context.services.store.read;
  const [base, head] = await findBranches(db, viewer, repo, input);
  // An earlier one may have been merged by a push a moment ago.
  for (const earlier of await openBetween(db, branchesOf(base, head))) await followBranches(context, earlier);
  await assertNoOtherOpen(db, branchesOf(base, head));

  const sides = { repoId: repo.id, base: base.sha, headRepoId: head.repo.id, head: head.sha };
  const comparison = await compare(context, sides);
  const [baseName, headName] = [base, head].map((side) =>
    head.repo.id === repo.id ? side.name : `${side.repo.owner_login}:${side.name}`,
  );
  if (!comparison) throw refused(`The ${headName} branch has no history in common with ${baseName}`);
  if (comparison.columns.commits_count === 0) throw refused(`No commits between ${baseName} and ${headName}`);
  return { repoId: repo.id, comparison, objects: await missingObjects(context, sides) };
}

/** The issue keeps its number, text and comments. */
async function convertIssue(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  number: number,
  draft: boolean,
): Promise<Issue> {
  assertIssueAccess(viewer, repo, { is_pull: 0 }, "write");
  await assertMayInteract(tx, repo);
  const issues = tx.db.selectFrom("issues").selectAll().where("repo_id", "=", repo.id);
  const issue = await issues.where("number", "=", number).executeTakeFirst();
  if (!issue) throw missing("issue", `issue #${number}`);
  if (issue.is_pull || issue.state !== "open") throw refused("Only an open issue can become a pull request.", "issue");
  // Or a writer could approve their own commits under another's name.
  if (issue.author_id !== tx.actor.id) throw refused("Only its author can turn an issue into a pull request.", "issue");
  for (const table of ["pinned_issues", "linked_branches"] as const)
    await tx.db.deleteFrom(table).where("issue_id", "=", issue.id).execute();
  await deleteRelationsOf(tx.db, issue.id);
  return touchIssue(tx, issue.id, { is_pull: 1, draft: flag(draft), state_reason: null, type_id: null });
}

export async function openPull(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  input: NewPull,
  { repoId, comparison, objects }: PreparedPull,
): Promise<Pull> {
  const { db, actor, now } = tx;
  if (viewer.kind === "workflow") await tx.emit({ type: "pull.workflow_acting", repo, action: "create" });
  const [base, head] = await findBranches(db, viewer, repo, input);
  // A base that has moved is left to the job.
  if (repo.id !== repoId || head.sha !== comparison.columns.head_sha) throw branchMoved("Head");
  await assertNoOtherOpen(db, branchesOf(base, head));
  const row = {
    ...branchesOf(base, head),
    ...comparison.columns,
    is_open: 1 as const,
    maintainer_can_modify: grantOn(repo, head.repo, input.maintainer_can_modify),
    pusher_id: (await lastPusherId(db, head.repo.id, head.name)) ?? actor.id,
    urgency: urgency.headMoved,
  };
  async function attach(issue: Issue): Promise<Issue> {
    await db
      .insertInto("pulls")
      .values({ ...row, issue_id: issue.id })
      .execute();
    await applyCopy(db, repo.id, objects, now);
    await keepObjects(db, repo.id, [row.base_sha]);
    await setPullRef(tx, issue, "head", head.sha);
    await replaceCommits(db, { ...issue, ...row }, comparison.commits ?? []);
    await queueSettling(db, repo.id, now);
    return issue;
  }

  const { title = "", body, draft = false } = input;
  const options = { appId: viewer.app?.id, pull: { draft, attach } };
  const { id } =
    input.issue === undefined
      ? (await openIssue(tx, viewer.visibility, repo, { title, body }, options)).issue
      : await attach(await convertIssue(tx, viewer, repo, input.issue, draft));
  const pull = found(await findPullById(db, id));
  await tx.emit({ type: "pull.opened", repo, pull, fromIssue: input.issue !== undefined });
  return pull;
}
