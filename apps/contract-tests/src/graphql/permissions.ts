const sharedByIssuesAndPulls = ["Label", "Milestone", "IssueComment", "Reaction to IssueComment", "events"];

/**
 * What each permission opens in a private repository by itself, besides what Metadata does. It is written apart from
 * the schema, as `permission-index.ts` is for REST, so that a type with the rule of the wrong operation shows.
 */
export const opened: Record<string, string[]> = {
  // A repository names its default branch, but not where that points.
  metadata: ["Repository", "Ref", "RepositoryRuleset"],
  administration: ["BranchProtectionRule"],
  actions: ["Workflow", "WorkflowRun"],
  vulnerability_alerts: ["RepositoryVulnerabilityAlert"],
  checks: ["CheckRun", "CheckSuite"],
  statuses: ["Status", "StatusContext"],
  issues: [...sharedByIssuesAndPulls, "Issue", "PinnedIssue", "Reaction to Issue"],
  pull_requests: [
    ...sharedByIssuesAndPulls,
    "PullRequest",
    "PullRequestCommit",
    "PullRequestReview",
    "PullRequestReviewComment",
    "PullRequestReviewThread",
    "ReviewRequest",
    "Reaction to PullRequest",
    "Reaction to PullRequestReviewComment",
  ],
  // As on GitHub, Contents is enough to get one pull request, but not its conversation.
  contents: [
    "Blob",
    "Commit",
    "Comparison",
    "Tag",
    "Tree",
    "PullRequest",
    "Release",
    "ReleaseAsset",
    "Reaction to Release",
  ],
};
