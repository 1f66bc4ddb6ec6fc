import type * as z from "zod";
import { flag } from "../../../kernel/db.ts";
import { addStatus } from "../../checks/index.ts";
import { ensureLabels, findIssueType } from "../../issues/index.ts";
import { recordContributors } from "../../repos/index.ts";
import { importPull } from "./import-pulls.ts";
import type * as format from "./issue-format.ts";
import { appearsTwice, appId, importReactions, link, linked, type RepoImport, withAuthors } from "./repo-import.ts";

export async function importLabel(
  { tx, db, repo }: RepoImport,
  record: z.infer<typeof format.labelSchema>,
): Promise<void> {
  const { name, ...columns } = record;
  for (const { id } of await ensureLabels(tx, repo.id, [name]))
    await db.updateTable("labels").set(columns).where("id", "=", id).execute();
}

export async function importMilestone(
  target: RepoImport,
  record: z.infer<typeof format.milestoneSchema>,
): Promise<void> {
  const { db, repo, people } = target;
  const { creator, ...columns } = record;
  const { id } = await db
    .insertInto("milestones")
    .values({ ...columns, repo_id: repo.id, creator_id: await people.authorId(creator) })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(appearsTwice(`number or title of milestone ${record.number}`));
  link(target, "milestone", record.number, id);
}

async function addUsers(
  { db, people }: RepoImport,
  table: "issue_assignees" | "issue_mentions",
  issue_id: number,
  logins: string[],
): Promise<void> {
  for (const login of logins) {
    const row = { issue_id, user_id: (await people.user(login)).id };
    await db
      .insertInto(table)
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function typeId({ db, repo, report }: RepoImport, name: string | null): Promise<number | null> {
  if (name === null) return null;
  const type = await findIssueType(db, repo.owner_id, name);
  if (!type) report.add(repo, "Types of issues, which the owner lacks here", [name]);
  return type?.id ?? null;
}

export async function importIssue(target: RepoImport, record: z.infer<typeof format.issueSchema>): Promise<void> {
  const { tx, db, repo, people } = target;
  const { author, closed_by, via_app, labels, assignees, mentioned, milestone, type, reactions, pull, ...columns } =
    record;
  if (pull && target.flags.exclude_git_data) {
    target.skippedPulls.add(record.number);
    return target.report.add(repo, "Pull requests, which need their git data", [], 1);
  }
  const issue = await db
    .insertInto("issues")
    .values({
      ...columns,
      repo_id: repo.id,
      author_id: await people.authorId(author),
      closed_by_id: await people.authorId(closed_by),
      via_app_id: await appId(target, via_app),
      milestone_id: milestone && linked(target, "milestone", milestone),
      type_id: pull ? null : await typeId(target, type),
      is_pull: flag(pull !== null),
      draft: pull?.draft ?? 0,
      merged_at: pull?.merged_at ?? null,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning(["id", "state"])
    .executeTakeFirstOrThrow(appearsTwice(`issue ${record.number}`));
  link(target, "issue", record.number, issue.id);
  for (const { id } of await ensureLabels(tx, repo.id, labels))
    await db.insertInto("issue_labels").values({ issue_id: issue.id, label_id: id }).execute();
  await addUsers(target, "issue_assignees", issue.id, assignees);
  await addUsers(target, "issue_mentions", issue.id, mentioned);
  await importReactions(target, { column: "issue_id", id: issue.id }, reactions);
  if (pull) await importPull(target, issue, pull);
}

export async function importComment(target: RepoImport, record: z.infer<typeof format.commentSchema>): Promise<void> {
  const { db, repo } = target;
  if (target.skippedPulls.has(record.issue)) return;
  const { key, issue, via_app, reactions, ...columns } = await withAuthors(target, record);
  const issue_id = linked(target, "issue", issue);
  const { id } = await db
    .insertInto("issue_comments")
    .values({ ...columns, repo_id: repo.id, issue_id, via_app_id: await appId(target, via_app) })
    .returning("id")
    .executeTakeFirstOrThrow();
  await db
    .updateTable("issues")
    .set((eb) => ({ comments_count: eb("comments_count", "+", 1) }))
    .where("id", "=", issue_id)
    .execute();
  if (key) link(target, "comment", key, id);
  await importReactions(target, { column: "issue_comment_id", id }, reactions);
}

export async function importCommitComment(
  target: RepoImport,
  record: z.infer<typeof format.commitCommentSchema>,
): Promise<void> {
  const { reactions, ...columns } = await withAuthors(target, record);
  const insert = target.db.insertInto("commit_comments").values({ ...columns, repo_id: target.repo.id });
  const { id } = await insert.returning("id").executeTakeFirstOrThrow();
  target.commits.add(record.sha);
  await importReactions(target, { column: "commit_comment_id", id }, reactions);
}

export async function importStatus(
  { db, repo, people, commits }: RepoImport,
  { creator, ...status }: z.infer<typeof format.statusSchema>,
): Promise<void> {
  await addStatus(db, { ...status, repo_id: repo.id, creator_id: await people.authorId(creator) });
  commits.add(status.sha);
}

export async function importContributor(
  { db, repo, people }: RepoImport,
  { login }: z.infer<typeof format.contributorSchema>,
): Promise<void> {
  const id = await people.authorId(login);
  if (id !== null) await recordContributors(db, repo.id, [id]);
}
