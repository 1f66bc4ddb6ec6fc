import type * as z from "zod";
import { type Flag, flag } from "../../../kernel/db.ts";
import { UserError } from "../../../platform/user-error.ts";
import { findAccount } from "../../accounts/index.ts";
import type { Issue } from "../../issues/index.ts";
import { addCommits, notePusher } from "../../pulls/index.ts";
import { type branchPusherSchema, commitsOfPull, type pullSchema } from "./pull-format.ts";
import { needCommits, type RepoImport, teamId } from "./repo-import.ts";

type PullRecord = z.infer<typeof pullSchema>;

const maybe = (value: boolean | null): Flag | null => (value === null ? null : flag(value));

/** An organization is not created just because it has a fork. */
async function headOwnerId({ db, people }: RepoImport, owner: PullRecord["head_owner"]): Promise<number | null> {
  if (!owner) return null;
  if (owner.type === "User") return people.authorId(owner.login);
  const known = await findAccount(db, owner.login);
  return known?.type === "Organization" ? known.id : null;
}

async function importRequests(
  target: RepoImport,
  issue_id: number,
  requests: PullRecord["review_requests"],
): Promise<void> {
  const { db, repo, people, report } = target;
  for (const { type, name, as_code_owner } of requests) {
    const user_id = type === "User" ? await people.authorId(name) : null;
    const team_id = type === "Team" ? await teamId(target, name) : null;
    if (!user_id && !team_id) {
      report.add(repo, "Review requests to teams and bots that this server lacks", [name]);
      continue;
    }
    await db
      .insertInto("review_requests")
      .values({ issue_id, repo_id: repo.id, user_id, team_id, as_code_owner })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Its refs and its place in the queue follow once the repository has its git data: see `resumePulls`. */
export async function importPull(
  target: RepoImport,
  issue: Pick<Issue, "id" | "state">,
  record: PullRecord,
): Promise<void> {
  const { db, repo, people, archived, report } = target;
  const { head_repository, head_owner, pusher, merged_by, deleter, draft: _, merged_at, ...rest } = record;
  const { commits, other_commits, review_requests, code_owners_asked: digests, ...columns } = rest;
  const head = head_repository === null ? null : archived.get(head_repository)?.repo;
  if (head === undefined)
    throw new UserError(`A pull request is from "${head_repository}", which is not in the archive.`);
  if (merged_at && !record.merge_commit_sha) throw new UserError("A merged pull request needs a merge_commit_sha.");
  await db
    .insertInto("pulls")
    .values({
      ...columns,
      issue_id: issue.id,
      repo_id: repo.id,
      is_open: flag(issue.state === "open"),
      head_repo_id: head?.id ?? null,
      head_owner_id: head?.owner_id ?? (await headOwnerId(target, head_owner)),
      head_left_behind: flag(!head),
      maintainer_can_modify: head ? record.maintainer_can_modify : 0,
      mergeable: maybe(record.mergeable),
      rebaseable: maybe(record.rebaseable),
      pusher_id: await people.authorId(pusher),
      merged_by_id: await people.authorId(merged_by),
      deleter_id: await people.authorId(deleter),
    })
    .execute();
  await addCommits(db, { id: issue.id, repo_id: repo.id }, commits, true);
  await addCommits(db, { id: issue.id, repo_id: repo.id }, other_commits, false);
  needCommits(target, commitsOfPull(record));
  await importRequests(target, issue.id, review_requests);
  if (digests !== null) await db.insertInto("code_owner_checks").values({ issue_id: issue.id, digests }).execute();
  if (!head && issue.state === "open")
    report.add(repo, "The forks of open pull requests, which can be merged but get no new commits", [], 1);
}

export async function importBranchPusher(
  { db, repo, people }: RepoImport,
  { branch, pusher }: z.infer<typeof branchPusherSchema>,
): Promise<void> {
  const pusher_id = await people.authorId(pusher);
  if (pusher_id !== null) await notePusher(db, { repo_id: repo.id, branch, pusher_id });
}
