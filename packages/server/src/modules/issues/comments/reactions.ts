import { Forbidden } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Account } from "../../accounts/index.ts";
import {
  type AddedReaction,
  addReaction,
  type ReactionContent,
  type ReactionSubject,
  removeReaction,
} from "../../reactions/index.ts";
import type { Repo } from "../../repos/index.ts";
import { assertIssuesWritable } from "../guards.ts";
import { assertMayInteract } from "../interaction-limits/limits.ts";
import type { Issue } from "../tables.ts";

/** The issue itself, or any kind of comment in its conversation. */
export type IssueSubject = ReactionSubject & { issue: Issue };

/** As on GitHub, a lock stops everyone's reactions, whatever their role. */
export function assertReactionsOpen(repo: Repo, issue: Issue): void {
  assertIssuesWritable(repo, issue);
  if (issue.locked) throw new Forbidden("Unable to change reactions because issue is locked.");
}

export async function addReactionInIssue(
  tx: WriteContext<Account>,
  repo: Repo,
  subject: IssueSubject,
  content: ReactionContent,
): Promise<AddedReaction> {
  assertReactionsOpen(repo, subject.issue);
  await assertMayInteract(tx, repo);
  return addReaction(tx, repo, subject, content);
}

export async function removeReactionInIssue(
  tx: WriteContext<Account>,
  repo: Repo,
  subject: IssueSubject,
  id: number,
): Promise<void> {
  assertReactionsOpen(repo, subject.issue);
  await removeReaction(tx, repo, subject, id);
}
