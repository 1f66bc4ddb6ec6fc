import { nameKey, stamps } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { type GraphqlContext, groupLoader, type Resolvers, typed, upper } from "../../../kernel/graphql/index.ts";
import { loadActor } from "../../accounts/index.ts";
import {
  type Label,
  loadIssue,
  loadLabelNamed,
  loadOwnersTypes,
  lockReasonOf,
  parentIssue,
} from "../../issues/index.ts";
import { type InRepo, loadRepo, type Repo } from "../../repos/index.ts";
import { commitIfKept, detailsOf, eventFields, type Item, loadIssueOrPull, subjectOf } from "./events.ts";

async function label(item: Item, _: unknown, context: GraphqlContext): Promise<InRepo<Label>> {
  const { repo, created_at } = item;
  const { name, color } = found(detailsOf(item).label);
  const former = { id: 0, repo_id: repo.id, name, name_key: nameKey(name), color, description: null };
  return (await loadLabelNamed(context, repo, name)) ?? { ...former, repo, created_at, updated_at: created_at };
}

const typeIn = (key: "issue_type" | "prev_issue_type") => async (item: Item, _: unknown, context: GraphqlContext) => {
  const { repo, created_at } = item;
  const { name, color } = found(detailsOf(item)[key]);
  const name_key = nameKey(name);
  const type = (await loadOwnersTypes(context, repo.owner_id)).find(
    (one) => one.is_enabled && one.name_key === name_key,
  );
  const former = { id: 0, org_id: repo.owner_id, name, name_key, color, description: null, is_enabled: 0 as const };
  return { ...(type ?? { ...former, ...stamps(created_at) }), repo };
};

/** Null once it has become a pull request. */
async function related({ source_issue_id }: Item, _: unknown, context: GraphqlContext) {
  const issue = await loadIssue(context, source_issue_id);
  return issue?.is_pull ? null : issue;
}

function stateReason(item: Item) {
  const { state_reason } = detailsOf(item);
  return state_reason && upper(state_reason);
}

const user = ({ user_id }: Item, _: unknown, context: GraphqlContext) => loadActor(context, user_id);
const isDuplicate = (item: Item): boolean => detailsOf(item).state_reason === "duplicate";
const commitRepoOf = async (item: Item, context: GraphqlContext): Promise<Repo> =>
  found(await loadRepo(context, item.source_repo_id ?? item.repo_id));

const assignment = { ...eventFields, assignable: subjectOf, assignee: user };
const labelling = { ...eventFields, labelable: subjectOf, label };
const planning = { ...eventFields, milestoneTitle: (item: Item) => found(detailsOf(item).milestone).title };
const ofIssue = {
  ...eventFields,
  issue: (item: Item, _: unknown, context: GraphqlContext) => parentIssue(context, item),
};

const lastClosing = groupLoader(
  ({ db }, ids) =>
    db
      .selectFrom("timeline_items")
      .select(["issue_id", "source_issue_id"])
      .where("id", "in", (eb) =>
        eb
          .selectFrom("timeline_items")
          .select((last) => last.fn.max("id").as("id"))
          .where("issue_id", "in", ids)
          .where("event", "=", "closed")
          .groupBy("issue_id"),
      )
      .execute(),
  ({ issue_id }) => issue_id,
);

export const resolvers = {
  Issue: {
    async duplicateOf({ id, state_reason }, _, context) {
      const [closing] = state_reason === "duplicate" ? await lastClosing(context, id) : [];
      const original = closing && (await loadIssue(context, closing.source_issue_id));
      return original?.is_pull ? null : original;
    },
  },
  AssignedEvent: assignment,
  UnassignedEvent: assignment,
  ClosedEvent: {
    ...eventFields,
    closable: subjectOf,
    stateReason,
    async closer(item, _, context) {
      const source = isDuplicate(item) ? undefined : await loadIssueOrPull(context, item.source_issue_id);
      if (source?.__typename === "PullRequest") return source;
      const commit = await commitIfKept(context, item.repo, item.commit_sha);
      return commit && typed("Commit", commit);
    },
    duplicateOf: (item, _, context) => (isDuplicate(item) ? loadIssueOrPull(context, item.source_issue_id) : null),
  },
  ReopenedEvent: { ...eventFields, closable: subjectOf, stateReason },
  CommentDeletedEvent: { ...eventFields, deletedCommentAuthor: user },
  CrossReferencedEvent: {
    ...eventFields,
    source: async ({ source_issue_id }, _, context) => found(await loadIssueOrPull(context, source_issue_id)),
    target: subjectOf,
    referencedAt: eventFields.createdAt,
    isCrossRepository: async ({ source_issue_id, repo_id }, _, context) =>
      (await loadIssue(context, source_issue_id))?.repo_id !== repo_id,
  },
  ReferencedEvent: {
    ...eventFields,
    subject: subjectOf,
    commit: async (item, _, context) => commitIfKept(context, await commitRepoOf(item, context), item.commit_sha),
    commitRepository: (item, _, context) => commitRepoOf(item, context),
    isCrossRepository: ({ source_repo_id }) => source_repo_id !== null,
  },
  LabeledEvent: labelling,
  UnlabeledEvent: labelling,
  LockedEvent: { ...eventFields, lockable: subjectOf, lockReason: (item) => lockReasonOf(detailsOf(item).lock_reason) },
  UnlockedEvent: { ...eventFields, lockable: subjectOf },
  MentionedEvent: eventFields,
  SubscribedEvent: eventFields,
  MilestonedEvent: planning,
  DemilestonedEvent: planning,
  PinnedEvent: ofIssue,
  UnpinnedEvent: ofIssue,
  RenamedTitleEvent: {
    ...eventFields,
    previousTitle: (item) => found(detailsOf(item).rename).from,
    currentTitle: (item) => found(detailsOf(item).rename).to,
  },
  SubIssueAddedEvent: { ...eventFields, subIssue: related },
  SubIssueRemovedEvent: { ...eventFields, subIssue: related },
  ParentIssueAddedEvent: { ...eventFields, parent: related },
  ParentIssueRemovedEvent: { ...eventFields, parent: related },
  BlockedByAddedEvent: { ...eventFields, blockingIssue: related },
  BlockedByRemovedEvent: { ...eventFields, blockingIssue: related },
  BlockingAddedEvent: { ...eventFields, blockedIssue: related },
  BlockingRemovedEvent: { ...eventFields, blockedIssue: related },
  IssueTypeAddedEvent: { ...eventFields, issueType: typeIn("issue_type") },
  IssueTypeChangedEvent: { ...eventFields, issueType: typeIn("issue_type"), prevIssueType: typeIn("prev_issue_type") },
  IssueTypeRemovedEvent: { ...eventFields, issueType: typeIn("prev_issue_type") },
  TransferredEvent: {
    ...ofIssue,
    fromRepository: ({ source_repo_id }, _, context) => loadRepo(context, source_repo_id),
  },
} satisfies Resolvers;
