const on = (type: string, ...fields: string[]): string[] => fields.map((field) => `${type}.${field}`);

/** Fields that take queries for each item of a list, by the reason. The suite leaves them out. The GraphQL guide lists them. */
export const readEachAlone: Record<string, string[]> = {
  "It walks a history or a tree, or makes a diff, and each step names the next object.": [
    ...on("Repository", "issueTemplates", "contactLinks", "isBlankIssuesEnabled", "pullRequestTemplates"),
    ...on("Repository", "codeOfConduct", "securityPolicyUrl", "isSecurityPolicyEnabled"),
    ...on("Commit", "history", "file", "additions", "deletions", "changedFiles", "changedFilesIfAvailable"),
    "PullRequest.files",
    "Ref.compare",
  ],
  "A job's annotations are read from its log.": ["CheckRun.annotations"],
  "It writes the message of one merge, as the merge itself would.": on(
    "PullRequest",
    "viewerMergeHeadlineText",
    "viewerMergeBodyText",
  ),
  "It looks one record up by an argument.": [
    ...on("Repository", "object", "pullRequest", "issueOrPullRequest"),
    "User.repository",
    ...on("Organization", "repository", "team"),
  ],
  "Each owner's rulesets are matched against its names and properties.": [
    "Repository.rulesets",
    "Organization.rulesets",
  ],
};

/** These read the rules or the writers of a repository once for all its items, so only lists that span repositories leave them out. */
export const readForEachRepository: string[] = on(
  "PullRequest",
  "mergeStateStatus",
  "reviewDecision",
  "latestOpinionatedReviews",
);

/** Lists that copying rows does not lengthen, by the reason. */
export const staysShort: Record<string, string[]> = {
  "The server lacks the feature, so it is always empty.": [
    ...on("Issue", "projectItems", "projectCards"),
    ...on("PullRequest", "projectItems", "projectCards"),
  ],
  "Its items come from git objects.": [
    ...on("Commit", "authors", "parents", "history"),
    "Comparison.commits",
    "PullRequest.files",
  ],
  "Its items are in one column of the parent's row.": [
    ...on("Repository", "repositoryTopics", "languages"),
    ...on(
      "BranchProtectionRule",
      "pushAllowances",
      "reviewDismissalAllowances",
      "bypassPullRequestAllowances",
      "bypassForcePushAllowances",
    ),
  ],
  "Its length is a count in the run's row.": ["CheckRun.annotations"],
  "It holds only the issues that the body names.": ["PullRequest.closingIssuesReferences"],
  "A copy of a status has the same context, and only the latest of each counts.": ["StatusCheckRollup.contexts"],
};
