import { Forbidden } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { repoRole } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import { assertIssuesWritable } from "../guards.ts";
import type { CommentOnIssue, IssueComment } from "./tables.ts";

/** Its author may not, as they could then undo what a moderator did. */
export const mayMinimize = (repo: Repo): boolean => repo.role >= repoRole.triage;

/** Null shows the comment again. */
export function setMinimized(
  { db }: WriteContext<Actor>,
  repo: Repo,
  { issue, comment }: CommentOnIssue,
  minimized_reason: IssueComment["minimized_reason"],
): Promise<IssueComment> {
  assertIssuesWritable(repo, issue);
  if (!mayMinimize(repo)) throw new Forbidden("Must have triage access to hide or show a comment.");
  const update = db.updateTable("issue_comments").set({ minimized_reason }).where("id", "=", comment.id);
  return update.returningAll().executeTakeFirstOrThrow();
}
