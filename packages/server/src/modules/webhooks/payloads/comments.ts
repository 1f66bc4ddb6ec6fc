import { found } from "../../../kernel/errors.ts";
import { commitCommentPresenter } from "../../commit-comments/index.ts";
import { commentPresenter } from "../../issues/index.ts";
import { inDialect, type Payload, type PayloadContext } from "./context.ts";
import { insider, issueOf } from "./issues.ts";

export const asInsider = (context: PayloadContext): PayloadContext => ({
  ...context,
  view: { ...context.view, viewer: insider },
});

export const issue_comment: Payload<"issue_comment"> = async ({ action, issue, comment, changes }, context) => {
  const present = await commentPresenter(asInsider(context), [comment]);
  return {
    action,
    changes,
    issue: await issueOf(context, issue),
    comment: inDialect(context.view, "IssueComment", present(comment, issue, found(context.repo))),
  };
};

export const commit_comment: Payload<"commit_comment"> = async ({ action, comment }, context) => {
  const present = await commitCommentPresenter(asInsider(context), [comment]);
  return { action, comment: present(comment, found(context.repo)) };
};
