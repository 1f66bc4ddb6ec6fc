// Resolvers that issues share with pull requests, reviews and review comments.

import type {
  CommentAuthorAssociation,
  IssueCommentsArgs,
  LabelableLabelsArgs,
  LabelOrder,
  LockReason,
  ObjectName,
  Source,
} from "@forgeline/contract/graphql";
import { type SqlBool, sql } from "kysely";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type GraphqlContext,
  listConnection,
  loader,
  locatedAt,
  type PageArguments,
  type SortKey,
} from "../../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { asActor, loadActor } from "../../accounts/index.ts";
import { type ReactableFields, type ReactableKind, reactable } from "../../reactions/index.ts";
import { type Authored, associationsOf, fullName, type InRepo } from "../../repos/index.ts";
import {
  addReactionInIssue,
  assertReactionsOpen,
  type IssueSubject,
  removeReactionInIssue,
} from "../comments/reactions.ts";
import type { CommentText } from "../comments/text.ts";
import { assertMayEdit } from "../edit.ts";
import { issuePagePath } from "../presenters.ts";
import type { Issue } from "../tables.ts";
import { mayWrite, writable } from "./access.ts";
import { loadIssue, loadMilestone } from "./loaders.ts";

type Conversation = InRepo<Issue>;
type Text = Authored & { body: string | null; created_at: string; updated_at: string };

const loadAssociation = loader(
  async ({ db, viewer }, records: Authored[]) => records.map(await associationsOf(db, viewer, records)),
  ({ repo_id, author_id, is_pull, state }) => [repo_id, author_id, is_pull, state].join(),
);

const renderedBody =
  (asText: boolean) =>
  async ({ body, repo }: InRepo<Pick<Text, "body">>, _: unknown, context: GraphqlContext): Promise<string> => {
    const { renderMarkdown } = await import("../../../kernel/markup/index.ts");
    const options = {
      mode: "comment",
      web: context.view.web,
      repo: fullName(repo),
      keepOutsideImages: true,
      asText,
    } as const;
    return renderMarkdown(body ?? "", options, context);
  };

/** `Comment`, without its `id`. */
export const commentFields = {
  author: ({ author_id }: Authored, _: unknown, context: GraphqlContext) => loadActor(context, author_id),
  authorAssociation: (text: Authored, _: unknown, context: GraphqlContext): Promise<CommentAuthorAssociation> =>
    loadAssociation(context, text),
  body: ({ body }: Pick<Text, "body">) => body ?? "",
  bodyHTML: renderedBody(false),
  bodyText: renderedBody(true),
  createdAt: ({ created_at }: Pick<Text, "created_at">) => created_at,
  publishedAt: ({ created_at }: Pick<Text, "created_at">) => created_at,
  updatedAt: ({ updated_at }: Pick<Text, "updated_at">) => updated_at,
  viewerDidAuthor: ({ author_id }: Authored, _: unknown, { viewer }: GraphqlContext) => author_id === viewer.actor?.id,
};

/** For a text that records its last edit. */
export const editFields = {
  editor: ({ editor_id }: CommentText, _: unknown, context: GraphqlContext) => loadActor(context, editor_id),
  lastEditedAt: ({ edited_at }: CommentText) => edited_at,
  includesCreatedEdit: ({ edited_at }: CommentText) => edited_at !== null,
};

/** `Reactable`, for an issue, a pull request, or a row with the `issue_id` of either. */
export function reactableInIssue<Name extends ObjectName>(
  name: Name,
  kind: Pick<ReactableKind, "column" | "table" | "prefix" | "operation">,
): ReactableFields<Source<Name> & InRepo<{ id: number; issue_id?: number }>> {
  type Row = InRepo<{ id: number; issue_id?: number }>;
  const issueOf = async (context: GraphqlContext, row: Row): Promise<Conversation> =>
    found(await loadIssue(context, row.issue_id ?? row.id));
  const subjectOf = async (context: GraphqlContext, row: Row): Promise<IssueSubject> => ({
    column: kind.column,
    id: row.id,
    issue: writable(context, await issueOf(context, row)),
  });
  return reactable<Name, Row>(name, {
    ...kind,
    async viewerCanReact(row, context) {
      const issue = await issueOf(context, row);
      return mayWrite(context, kind.operation, issue, () => assertReactionsOpen(row.repo, issue));
    },
    add: async (context, row, content) =>
      addReactionInIssue(context.tx, row.repo, await subjectOf(context, row), content),
    remove: async (context, row, id) => removeReactionInIssue(context.tx, row.repo, await subjectOf(context, row), id),
  });
}

export const lockReasons = {
  OFF_TOPIC: "off-topic",
  TOO_HEATED: "too heated",
  RESOLVED: "resolved",
  SPAM: "spam",
} as const satisfies Record<LockReason, Issue["lock_reason"]>;

export const lockReasonOf = (stored: Issue["lock_reason"] | undefined): LockReason | undefined =>
  (Object.keys(lockReasons) as LockReason[]).find((reason) => lockReasons[reason] === stored);

export const labelOrder = (
  order: LabelOrder | null | undefined,
): { order: SortKey[]; direction: LabelOrder["direction"] | undefined } => ({
  order: [order?.field === "NAME" ? byText("labels.name_key") : byNumber("labels.id")],
  direction: order?.direction,
});

const labelsOn = batchedConnection(({ db }, { orderBy }: Partial<LabelableLabelsArgs>) => ({
  query: db.selectFrom("issue_labels").innerJoin("labels", "labels.id", "label_id").selectAll("labels"),
  parent: "issue_labels.issue_id",
  ...labelOrder(orderBy),
}));

const assigneesOn = batchedConnection(({ db }) => ({
  query: db
    .selectFrom("issue_assignees")
    .innerJoin("accounts", "accounts.id", "user_id")
    .selectAll("accounts")
    .where(isLiveAccount()),
  parent: "issue_assignees.issue_id",
  order: [byNumber("accounts.id")],
}));

const participantsIn = batchedConnection(({ db }) => ({
  query: db
    .selectFrom("issues")
    .innerJoin("accounts", (join) =>
      join.on(sql<SqlBool>`accounts.id in (select issues.author_id
        union select c.author_id from issue_comments c where c.issue_id = issues.id)`),
    )
    .selectAll("accounts")
    .where("accounts.type", "=", "User")
    .where(isLiveAccount()),
  parent: "issues.id",
  order: [byNumber("accounts.id")],
}));

const commentsOn = batchedConnection(({ db }, { orderBy }: IssueCommentsArgs) => ({
  query: db.selectFrom("issue_comments").selectAll(),
  parent: "issue_id",
  order: [...(orderBy ? [byText("updated_at")] : []), byNumber("id")],
  direction: orderBy?.direction,
}));

const mayChange = (
  context: GraphqlContext,
  issue: Conversation,
  changes: Parameters<typeof assertMayEdit>[3],
): Promise<boolean> =>
  mayWrite(context, "updateIssue", issue, (actor) => assertMayEdit(actor, issue.repo, issue, changes));

/**
 * `Assignable`, `Closable`, `Comment`, `Labelable`, `Lockable`, `RepositoryNode` and `UniformResourceLocatable`, with
 * `comments`, `milestone`, `participants` and `viewerCanUpdate`. `reactableInIssue` gives `Reactable`.
 */
export const conversationFields = {
  ...commentFields,
  ...locatedAt((issue: Conversation) => issuePagePath(issue.repo, issue)),
  repository: ({ repo }: Conversation) => repo,
  closed: ({ state }: Conversation) => state === "closed",
  closedAt: ({ closed_at }: Conversation) => closed_at,
  locked: ({ locked }: Conversation) => locked === 1,
  activeLockReason: ({ lock_reason }: Conversation) => lockReasonOf(lock_reason),
  labels: ({ id, repo }: Conversation, args: Partial<LabelableLabelsArgs>, context: GraphqlContext) =>
    labelsOn(context, id, args).map((label) => ({ ...label, repo })),
  assignees: ({ id }: Conversation, args: PageArguments, context: GraphqlContext) => assigneesOn(context, id, args),
  assignedActors: ({ id }: Conversation, args: PageArguments, context: GraphqlContext) =>
    assigneesOn(context, id, args).map(asActor),
  participants: ({ id }: Conversation, args: PageArguments, context: GraphqlContext) =>
    participantsIn(context, id, args),
  comments: ({ id, repo }: Conversation, args: IssueCommentsArgs, context: GraphqlContext) =>
    commentsOn(context, id, args).map((comment) => ({ ...comment, repo })),
  async milestone({ milestone_id, repo }: Conversation, _: unknown, context: GraphqlContext) {
    const milestone = await loadMilestone(context, milestone_id);
    return milestone && { ...milestone, repo };
  },
  viewerCanLabel: (issue: Conversation, _: unknown, context: GraphqlContext) =>
    mayWrite(context, "addIssueLabels", issue),
  viewerCanAssign: (issue: Conversation, _: unknown, context: GraphqlContext) =>
    mayWrite(context, "addAssignees", issue),
  viewerCanUpdate: (issue: Conversation, _: unknown, context: GraphqlContext) =>
    mayChange(context, issue, { title: `${issue.title}.` }),
  viewerCanClose: (issue: Conversation, _: unknown, context: GraphqlContext) =>
    mayChange(context, issue, { state: "closed" }),
  viewerCanReopen: async (issue: Conversation, _: unknown, context: GraphqlContext) =>
    !issue.merged_at && mayChange(context, issue, { state: "open" }),
};

const noneOf = (_: unknown, args: PageArguments) => listConnection<never>(args, []);

/** There are no projects. */
export const projectFields = { projectItems: noneOf, projectCards: noneOf };
