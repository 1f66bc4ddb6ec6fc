import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { labelsByIssue } from "../../issues/index.ts";
import type { Written } from "../format-parts.ts";
import { pullsAmong } from "./export-pulls.ts";
import type * as format from "./issue-format.ts";
import {
  byParent,
  commentColumns,
  idsOf,
  newKey,
  optionalLoginOf,
  pagesBy,
  type RepoExport,
  reactionsOf,
  viaApp,
} from "./repo-export.ts";

export async function* labelPages({ db, repo }: RepoExport): AsyncGenerator<Written<typeof format.labelSchema>[]> {
  const labels = db
    .selectFrom("labels")
    .select(["id", "name", "color", "description", "created_at", "updated_at"])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", labels)) yield rows.map(({ id: _, ...label }) => label);
}

export async function* milestonePages({
  db,
  repo,
  links,
}: RepoExport): AsyncGenerator<Written<typeof format.milestoneSchema>[]> {
  const milestones = db
    .selectFrom("milestones")
    .select(["id", "number", "title", "description", "state", "due_on", "closed_at", "created_at", "updated_at"])
    .select(optionalLoginOf("creator_id").as("creator"))
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("number", milestones)) {
    for (const { id, number } of rows) links.milestone.set(id, number);
    yield rows.map(({ id: _, ...milestone }) => milestone);
  }
}

async function usersIn(
  { db }: RepoExport,
  table: "issue_assignees" | "issue_mentions",
  issueIds: number[],
): Promise<(issueId: number) => string[]> {
  const rows = await db
    .selectFrom(table)
    .innerJoin("accounts", "accounts.id", "user_id")
    .select(["issue_id as parent", "login"])
    .where("issue_id", "in", issueIds)
    .where("type", "=", "User")
    .where(isLiveAccount())
    .orderBy("login")
    .execute();
  const usersOf = byParent(rows);
  return (issueId) => usersOf(issueId).map(({ login }) => login);
}

export async function* issuePages(source: RepoExport): AsyncGenerator<Written<typeof format.issueSchema>[]> {
  const { db, repo, links } = source;
  const issues = db
    .selectFrom("issues")
    .select(["id", "number", "title", "body", "state", "state_reason", "milestone_id", "locked", "lock_reason"])
    .select([optionalLoginOf("author_id").as("author"), optionalLoginOf("closed_by_id").as("closed_by"), viaApp])
    .select(["closed_at", "created_at", "updated_at"])
    .select((eb) => eb.selectFrom("issue_types").select("name").whereRef("issue_types.id", "=", "type_id").as("type"))
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("number", issues)) {
    const ids = idsOf(rows);
    const pulls = await pullsAmong(source, ids);
    const labels = await labelsByIssue(db, ids);
    const assignees = await usersIn(source, "issue_assignees", ids);
    const mentioned = await usersIn(source, "issue_mentions", ids);
    const reactions = await reactionsOf(db, "issue_id", rows);
    for (const { id, number } of rows) links.issue.set(id, number);
    yield rows.map(({ id, milestone_id, locked, ...issue }) => ({
      ...issue,
      locked: locked === 1,
      milestone: links.milestone.get(milestone_id) ?? null,
      labels: (labels.get(id) ?? []).map(({ name }) => name),
      assignees: assignees(id),
      mentioned: mentioned(id),
      reactions: reactions(id),
      pull: null,
      ...pulls.get(id),
    }));
  }
}

export async function* commentPages({
  db,
  repo,
  links,
}: RepoExport): AsyncGenerator<Written<typeof format.commentSchema>[]> {
  const comments = db
    .selectFrom("issue_comments")
    .select(["id", "issue_id", "minimized_reason", viaApp, ...commentColumns])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", comments)) {
    const reactions = await reactionsOf(db, "issue_comment_id", rows);
    yield rows.flatMap(({ id, issue_id, ...comment }) => {
      const issue = links.issue.get(issue_id);
      return issue ? { key: newKey(links.comment, id), issue, ...comment, reactions: reactions(id) } : [];
    });
  }
}

export async function* commitCommentPages({
  db,
  repo,
  commits,
}: RepoExport): AsyncGenerator<Written<typeof format.commitCommentSchema>[]> {
  const comments = db
    .selectFrom("commit_comments")
    .select(["id", "sha", "path", "position", "line", ...commentColumns])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", comments)) {
    const reactions = await reactionsOf(db, "commit_comment_id", rows);
    for (const { sha } of rows) commits.add(sha);
    yield rows.map(({ id, ...comment }) => ({ ...comment, reactions: reactions(id) }));
  }
}

export async function* statusPages({
  db,
  repo,
  commits,
}: RepoExport): AsyncGenerator<Written<typeof format.statusSchema>[]> {
  const statuses = db
    .selectFrom("statuses")
    .select(["id", "sha", "context", "state", "description", "target_url", "created_at"])
    .select(optionalLoginOf("creator_id").as("creator"))
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", statuses)) {
    for (const { sha } of rows) commits.add(sha);
    yield rows.map(({ id: _, ...status }) => status);
  }
}

export function contributorPages({ db, repo }: RepoExport): AsyncGenerator<Written<typeof format.contributorSchema>[]> {
  const contributors = db.selectFrom("contributors").innerJoin("accounts", "accounts.id", "user_id").select("login");
  return pagesBy("login", contributors.where("repo_id", "=", repo.id).where(isLiveAccount()));
}
