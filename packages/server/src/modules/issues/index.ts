// Issues, with their comments, labels, milestones, assignees, locks, mentions, sub-issues and dependencies, and the issue
// types and interaction limits of organizations.
// A pull request is an issue with `is_pull`, so the two share their numbers and all of the above.
// Opening, editing and commenting each emit one event, from which feeds, notifications and webhooks follow.

export { type Abilities, abilitiesIn } from "./abilities.ts";
export { type IssueAction, issueActions } from "./actions.ts";
export { addComment, assertMayChangeInIssue } from "./comments/comments.ts";
export { loadCommentFields } from "./comments/common-fields.ts";
export { type CommentPresenter, commentPresenter, commentUrl } from "./comments/presenters.ts";
export { type CommentMarks, commentFor, marksOfComments } from "./comments/queries.ts";
export { addReactionInIssue, type IssueSubject, removeReactionInIssue } from "./comments/reactions.ts";
export { type CommentOnIssue, type IssueComment, minimizedReasons } from "./comments/tables.ts";
export { assertMayChangeComment, type CommentText, editedText } from "./comments/text.ts";
export {
  type FullIssueDetails,
  type IssueDetails,
  loadFullIssueDetails,
  loadIssueDetails,
} from "./details.ts";
export { editIssue } from "./edit.ts";
export type { CloseCause, IssueChange, IssueEvent } from "./events.ts";
export { linksBody, mayWrite, writable } from "./graphql/access.ts";
export { timeArgument, withAnyLabel } from "./graphql/lists.ts";
export {
  loadComment,
  loaderInIssue,
  loadIssue,
  loadIssueNumbered,
  loadLabelNamed,
  loadOwnersTypes,
  mayRead,
  parentIssue,
} from "./graphql/loaders.ts";
export {
  commentFields,
  conversationFields,
  editFields,
  lockReasonOf,
  projectFields,
  reactableInIssue,
} from "./graphql/shared-fields.ts";
export {
  assertIssueAccess,
  assertIssuesEnabled,
  assertIssuesWritable,
  assertMayConverse,
  holdsPermissionFor,
  nonBlank,
  readableKinds,
} from "./guards.ts";
export { assertMayInteract } from "./interaction-limits/limits.ts";
export { addDefaultLabels } from "./labels/defaults.ts";
export { addLabel, editLabel, ensureLabels } from "./labels/labels.ts";
export { presentLabel } from "./labels/presenters.ts";
export { findLabel, labelsByIssue } from "./labels/queries.ts";
export { hasIssuesOn, readableIssue } from "./lists.ts";
export { mentionsIn, newMentions, recordMentions, searchedTexts, withoutCode } from "./mentions.ts";
export { addMilestone } from "./milestones/milestones.ts";
export { presentMilestone } from "./milestones/presenters.ts";
export { selectRepoMilestones } from "./milestones/queries.ts";
export { issuesModule } from "./module.ts";
export { openIssue } from "./open.ts";
export { maxPinnedIssues } from "./pins.ts";
export { issuePagePath, issuePageUrl, issueUrl, presentIssue, presentIssueParts } from "./presenters.ts";
export { findIssue, issueFor, ofKinds } from "./queries.ts";
export { addBlocker } from "./relations/dependencies.ts";
export { deleteRelationsOf, insertRelation, type StoredRelation, wouldFormCycle } from "./relations/graph.ts";
export { type Relation, type RelationAction, relationActions, relationOf, relations } from "./relations/kinds.ts";
export { hasRelated, publicOrIn } from "./relations/queries.ts";
export { attachSubIssue } from "./relations/sub-issues.ts";
export { touchIssue } from "./save.ts";
export { closeIssue } from "./state.ts";
export type { Issue, IssueType, Label, Milestone } from "./tables.ts";
export { presentIssueType } from "./types/presenters.ts";
export { findIssueType, hasType, typesOfOrg } from "./types/queries.ts";
export { addIssueType, editIssueType, maxIssueTypes, removeIssueType } from "./types/types.ts";
