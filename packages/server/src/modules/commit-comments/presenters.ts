import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import type { View } from "../../kernel/http/view.ts";
import { loadCommentFields } from "../issues/index.ts";
import { fullName, type Repo, repoUrl } from "../repos/index.ts";
import type { CommitComment } from "./tables.ts";

export const commitCommentUrl = (repo: Repo, id: number, view: View): string => `${repoUrl(repo, view)}/comments/${id}`;

export type CommitCommentPresenter = (comment: CommitComment, repo: Repo) => Renderable<Schemas["CommitComment"]>;

/** Loads at once all that these comments show. They may be of any repositories. */
export async function commitCommentPresenter(
  { db, view }: { db: Db; view: View },
  comments: readonly CommitComment[],
): Promise<CommitCommentPresenter> {
  const commonFields = await loadCommentFields(db, view, "commit_comment_id", comments);
  return (comment, repo) => ({
    ...commonFields(comment, commitCommentUrl(repo, comment.id, view)),
    node_id: nodeId("CC", repo.id, comment.id),
    html_url: `${view.web}${accountPath(fullName(repo))}/commit/${comment.sha}#commitcomment-${comment.id}`,
    commit_id: comment.sha,
    path: comment.path,
    position: comment.position,
    line: comment.line,
  });
}
