import { found } from "../../../kernel/errors.ts";
import { type GraphqlContext, type Resolvers, rowLoader, type Typed, typed } from "../../../kernel/graphql/index.ts";
import { parentPull, reviewerOf } from "../../pulls/index.ts";
import { commitIfKept, detailsOf, eventFields, type Item } from "./events.ts";

/** An item names a review only once that is submitted, so every reader may see it. */
const loadReview = rowLoader(({ db }, ids) => db.selectFrom("reviews").selectAll().where("id", "in", ids).execute());

async function reviewOf({ review_id, repo }: Item, context: GraphqlContext) {
  const review = await loadReview(context, review_id);
  return review && { ...review, repo };
}

/** For the items that stand for a commit or a review. */
export async function pullItem(
  context: GraphqlContext,
  item: Item,
): Promise<Typed<"PullRequestCommit" | "PullRequestReview">> {
  const { repo, commit_sha: sha } = item;
  return sha
    ? typed("PullRequestCommit", { repo, sha, pull: await parentPull(context, item) })
    : typed("PullRequestReview", found(await reviewOf(item, context)));
}

const ofPull = {
  ...eventFields,
  pullRequest: (item: Item, _: unknown, context: GraphqlContext) => parentPull(context, item),
};
const commit = ({ repo, commit_sha }: Item, _: unknown, context: GraphqlContext) =>
  commitIfKept(context, repo, commit_sha);
const formerBase = (item: Item): string => found(detailsOf(item).from);
const newBase = (item: Item): string => found(detailsOf(item).to);

const ofRequest = {
  ...ofPull,
  requestedReviewer: (item: Item, _: unknown, context: GraphqlContext) => reviewerOf(context, item),
};

export const resolvers = {
  MergedEvent: {
    ...ofPull,
    commit,
    mergeRefName: async (item, _, context) => (await parentPull(context, item)).base_ref,
  },
  ReadyForReviewEvent: ofPull,
  ConvertToDraftEvent: ofPull,
  HeadRefDeletedEvent: {
    ...ofPull,
    headRefName: async (item, _, context) => (await parentPull(context, item)).head_ref,
  },
  HeadRefRestoredEvent: ofPull,
  HeadRefForcePushedEvent: {
    ...ofPull,
    beforeCommit: (item, _, context) => commitIfKept(context, item.repo, detailsOf(item).from),
    afterCommit: commit,
  },
  BaseRefChangedEvent: { ...ofPull, previousRefName: formerBase, currentRefName: newBase },
  AutomaticBaseChangeSucceededEvent: { ...ofPull, oldBase: formerBase, newBase },
  ReviewRequestedEvent: ofRequest,
  ReviewRequestRemovedEvent: ofRequest,
  ReviewDismissedEvent: {
    ...ofPull,
    review: (item, _, context) => reviewOf(item, context),
    dismissalMessage: (item) => detailsOf(item).dismissal?.message,
  },
  AutoMergeEnabledEvent: ofPull,
  AutoSquashEnabledEvent: ofPull,
  AutoRebaseEnabledEvent: ofPull,
  AutoMergeDisabledEvent: { ...ofPull, reason: (item) => detailsOf(item).reason },
} satisfies Resolvers;
