// Pull requests. Each is an issue with a row in `pulls`, which holds its branches and how they compare.
// The base's repository holds all of its commits, also those from a fork, under `refs/pull/N/head`.
// A push only marks the pull requests that it concerns. A job, or a request that cannot wait, then settles them: see `sync/`.

export { codeOwnersOf, type OwnerGroup } from "./code-owners/owners.ts";
export { loadOfferedDetails, loadPullDetails, type PullDetails } from "./details.ts";
export type { PullEvent } from "./events.ts";
export { loadPull, parentPull, withRepo } from "./graphql/loaders.ts";
export { reviewerOf } from "./graphql/reviewers.ts";
export { currentPullOf } from "./lookup.ts";
export { branchesOpenTo } from "./maintainers.ts";
export { isWriter } from "./merging/access.ts";
export { type AutoMerge, autoMergeOf, disableAutoMerge, enableAutoMerge } from "./merging/auto-merge.ts";
export { closingReferencesOf } from "./merging/closing.ts";
export { mergeHandler, updateHandler } from "./merging/handlers.ts";
export { withoutComments } from "./merging/keywords.ts";
export { mergePull, prepareMerge } from "./merging/merge.ts";
export { messageOfMerge } from "./merging/messages.ts";
export { type MergeOutlook, type MethodOutlook, mergeOutlookOf } from "./merging/outlook.ts";
export {
  allowedMethods,
  type MergeBlocker,
  MergeJudge,
  mergeableStateOf,
  mergeBlockersOf,
} from "./merging/state.ts";
export { offersBranchUpdate, prepareBranchUpdate, updateBranch } from "./merging/update-branch.ts";
export { pullsModule } from "./module.ts";
export { openPull, preparePull } from "./open.ts";
export { presentFullPull, presentPull, pullUrl } from "./presenters.ts";
export { notePusher } from "./pushers.ts";
export { commitsOfPull } from "./queries.ts";
export type { Reviewer, ReviewRequestEvent } from "./review-requests/events.ts";
export { requestsOn, reviewingTeamShownTo } from "./review-requests/queries.ts";
export { requestReviews, withdrawRequests } from "./review-requests/requests.ts";
export type { ReviewRequest } from "./review-requests/tables.ts";
export { type Discussion, discussionsOn } from "./reviews/discussions.ts";
export { draftComment, finishReview, replyOrDraft } from "./reviews/drafting.ts";
export type { ReviewCommentEvent, ReviewEvent, ReviewThreadEvent } from "./reviews/events.ts";
export { prepareReview } from "./reviews/prepare.ts";
export { reviewCommentPresenter, reviewCommentUrl, reviewPresenter, threadNodeId } from "./reviews/presenters.ts";
export { firstCommentsOf, pendingReviewOf, selectComments as selectReviewComments } from "./reviews/queries.ts";
export { type ReviewStanding, reviewStandingOf, type Verdict } from "./reviews/standing.ts";
export { addReview } from "./reviews/submit.ts";
export type { Review, ReviewComment, ReviewState, ReviewThread } from "./reviews/tables.ts";
export { addCommits, findPull, findPullById, selectPulls } from "./store.ts";
export { limits as pullLimits } from "./sync/compare.ts";
export { resumePulls } from "./sync/resume.ts";
export type { Pull } from "./tables.ts";
export { pullTemplatesOf } from "./templates.ts";
export { pullText } from "./texts.ts";
