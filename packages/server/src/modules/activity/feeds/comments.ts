import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import type { View } from "../../../kernel/http/view.ts";
import { commitCommentPresenter } from "../../commit-comments/index.ts";
import { commentPresenter, type Issue } from "../../issues/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { EventRow } from "./tables.ts";

/** Presents the comment that an event names, as it is now. */
export interface EventComments {
  onIssue(event: EventRow, issue: Issue, repo: Repo): Renderable<Schemas["IssueComment"]> | undefined;
  onCommit(event: EventRow, repo: Repo): Renderable<Schemas["CommitComment"]> | undefined;
}

export const commentIdsIn = (events: EventRow[], type: EventRow["type"]): number[] =>
  events.flatMap((event) => (event.type === type && event.comment_id) || []);

export async function loadEventComments(db: Db, view: View, events: EventRow[]): Promise<EventComments> {
  const [issueIds, commitIds] = [commentIdsIn(events, "IssueCommentEvent"), commentIdsIn(events, "CommitCommentEvent")];
  const onIssues =
    issueIds.length === 0
      ? []
      : await db.selectFrom("issue_comments").selectAll().where("id", "in", issueIds).execute();
  const onCommits =
    commitIds.length === 0
      ? []
      : await db.selectFrom("commit_comments").selectAll().where("id", "in", commitIds).execute();
  const presentOnIssue = await commentPresenter({ db, view }, onIssues);
  const presentOnCommit = await commitCommentPresenter({ db, view }, onCommits);
  return {
    onIssue({ comment_id }, issue, repo) {
      const comment = onIssues.find(({ id }) => id === comment_id);
      return comment && presentOnIssue(comment, issue, repo);
    },
    onCommit({ comment_id }, repo) {
      const comment = onCommits.find(({ id }) => id === comment_id);
      return comment && presentOnCommit(comment, repo);
    },
  };
}
