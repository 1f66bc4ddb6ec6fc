// Comments on a commit, or on one of its files or lines. They belong to one repository, not to its fork network.
// They follow the rules of issue comments, but that nothing locks them. `refs` counts them for a commit's `comment_count`.

export { commitCommentsModule } from "./module.ts";
export { type CommitCommentPresenter, commitCommentPresenter, commitCommentUrl } from "./presenters.ts";
export type { CommitComment } from "./tables.ts";
