import {
  type GraphqlContext,
  listConnection,
  locatedAt,
  mutation,
  type Nodes,
  type Resolvers,
  typed,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { type InRepo, nodeInRepo, type Repo } from "../../repos/index.ts";
import { addComment, assertMayChangeInIssue, deleteComment, editComment } from "../comments/comments.ts";
import { mayMinimize, setMinimized } from "../comments/minimize.ts";
import type { CommentOnIssue, IssueComment } from "../comments/tables.ts";
import { issuePagePath } from "../presenters.ts";
import { findIssue } from "../queries.ts";
import { conversationTarget, mayWrite, writable } from "./access.ts";
import { loadComment, parentIssue } from "./loaders.ts";
import { commentFields, editFields, reactableInIssue } from "./shared-fields.ts";

type CommentSource = InRepo<IssueComment>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    IssueComment: CommentSource;
  }
}

export const nodes = { IssueComment: nodeInRepo("IC", loadComment) } satisfies Nodes;

async function commentTarget(context: GraphqlContext, id: string): Promise<CommentOnIssue & { repo: Repo }> {
  const comment = await context.node(id, "IssueComment");
  return { repo: comment.repo, comment, issue: writable(context, await parentIssue(context, comment)) };
}

async function viewerCanChange(comment: CommentSource, _: unknown, context: GraphqlContext): Promise<boolean> {
  const issue = await parentIssue(context, comment);
  return mayWrite(context, "updateIssueComment", issue, (actor) =>
    assertMayChangeInIssue({ actor }, issue.repo, { issue, comment }),
  );
}

const viewerCanHide = async (comment: CommentSource, _: unknown, context: GraphqlContext): Promise<boolean> =>
  mayMinimize(comment.repo) && mayWrite(context, "updateIssueComment", await parentIssue(context, comment));

const reasons = {
  ABUSE: "abuse",
  DUPLICATE: "duplicate",
  OFF_TOPIC: "off-topic",
  OUTDATED: "outdated",
  RESOLVED: "resolved",
  SPAM: "spam",
} as const;

export const resolvers = {
  IssueComment: {
    ...commentFields,
    ...reactableInIssue("IssueComment", {
      column: "issue_comment_id",
      table: "issue_comments",
      prefix: "IC",
      operation: "createIssueCommentReaction",
    }),
    ...locatedAt(
      async (comment: CommentSource, context) =>
        `${issuePagePath(comment.repo, await parentIssue(context, comment))}#issuecomment-${comment.id}`,
    ),
    id: ({ repo, id }) => nodeId("IC", repo.id, id),
    repository: ({ repo }) => repo,
    issue: (comment, _, context) => parentIssue(context, comment),
    ...editFields,
    isMinimized: ({ minimized_reason }) => minimized_reason !== null,
    minimizedReason: ({ minimized_reason }) => minimized_reason,
    viewerCanMinimize: viewerCanHide,
    viewerCanUnminimize: viewerCanHide,
    viewerCanUpdate: viewerCanChange,
    viewerCanDelete: viewerCanChange,
  },
  Mutation: {
    addComment: mutation("addComment", {
      target: ({ subjectId }, context) => conversationTarget(context, subjectId),
      body: ({ body }) => ({ body }),
      async run({ tx, viewer, target, body }) {
        const { repo } = target;
        const comment = { ...(await addComment(tx, viewer.visibility, repo, target, body.body)), repo };
        const [commentEdge] = await listConnection({}, [comment], ({ id }) => id).edges();
        return { commentEdge, subject: { ...target, ...(await findIssue(tx.db, repo.id, "id", target.id)) } };
      },
    }),
    updateIssueComment: mutation("updateIssueComment", {
      target: ({ id }, context) => commentTarget(context, id),
      body: ({ body }) => ({ body }),
      run: async ({ tx, viewer, target, body }) => ({
        issueComment: {
          ...(await editComment(tx, viewer.visibility, target.repo, target, body.body)),
          repo: target.repo,
        },
      }),
    }),
    deleteIssueComment: mutation("deleteIssueComment", {
      target: ({ id }, context) => commentTarget(context, id),
      async run({ tx, target }) {
        await deleteComment(tx, target.repo, target);
        return {};
      },
    }),
    minimizeComment: mutation("minimizeComment", {
      target: ({ subjectId }, context) => commentTarget(context, subjectId),
      async run({ tx, target, input }) {
        const comment = await setMinimized(tx, target.repo, target, reasons[input.classifier]);
        return { minimizedComment: typed("IssueComment", { ...comment, repo: target.repo }) };
      },
    }),
    unminimizeComment: mutation("unminimizeComment", {
      target: ({ subjectId }, context) => commentTarget(context, subjectId),
      async run({ tx, target }) {
        const comment = await setMinimized(tx, target.repo, target, null);
        return { unminimizedComment: typed("IssueComment", { ...comment, repo: target.repo }) };
      },
    }),
  },
} satisfies Resolvers;
