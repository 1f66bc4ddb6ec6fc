import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { View } from "../../../kernel/http/view.ts";
import { loadPerformedVia } from "../../apps/index.ts";
import { type Repo, repoUrl } from "../../repos/index.ts";
import { issuePageUrl, issueUrl } from "../presenters.ts";
import type { Issue } from "../tables.ts";
import { authorsOf, loadCommentFields } from "./common-fields.ts";
import type { IssueComment } from "./tables.ts";

export const commentUrl = (repo: Repo, id: number, view: View): string =>
  `${repoUrl(repo, view)}/issues/comments/${id}`;

export type CommentPresenter = (
  comment: IssueComment,
  issue: Pick<Issue, "number" | "is_pull">,
  repo: Repo,
) => Renderable<Schemas["IssueComment"]>;

/** Loads at once all that these comments show. They may be of any repositories. */
export async function commentPresenter(
  { db, view }: { db: Db; view: View },
  comments: readonly IssueComment[],
): Promise<CommentPresenter> {
  const authors = await authorsOf(db, comments);
  const commonFields = await loadCommentFields(db, view, "issue_comment_id", comments, authors);
  const performedVia = await loadPerformedVia(db, comments, (id) => authors.get(id));
  return (comment, issue, repo) => ({
    ...commonFields(comment, commentUrl(repo, comment.id, view)),
    node_id: nodeId("IC", repo.id, comment.id),
    html_url: `${issuePageUrl(repo, issue, view)}#issuecomment-${comment.id}`,
    issue_url: issueUrl(repo, issue.number, view),
    performed_via_app: performedVia(comment, view),
  });
}
