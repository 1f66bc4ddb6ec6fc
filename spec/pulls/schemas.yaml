PullRequestSide:
  type: object
  required: [label, ref, sha, user, repo]
  properties:
    label: { type: string, description: "`OWNER:BRANCH`." }
    ref: { type: string, description: The branch. }
    sha: { type: string }
    user:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    repo:
      description: Null for a head repository that is deleted, or that the caller cannot read.
      oneOf: [{ $ref: "../repositories/schemas.yaml#/Repository" }, { type: "null" }]

PullRequestLink: { type: object, required: [href], properties: { href: { type: string } } }

MergeMethod: { type: string, enum: [merge, squash, rebase] }

AutoMerge:
  type: [object, "null"]
  description: Set while the pull request is to be merged as soon as its requirements are met.
  required: [enabled_by, merge_method, commit_title, commit_message]
  properties:
    enabled_by: { $ref: "../issues/schemas.yaml#/OptionalUser" }
    merge_method: { $ref: "#/MergeMethod" }
    commit_title: { type: string, description: Empty if none was given. }
    commit_message: { type: string, description: Empty if none was given. }

MergeableState:
  type: string
  description: |
    | State | Means |
    |---|---|
    | `unknown` | The test merge is not made yet, or the pull request is closed. |
    | `dirty` | The branches conflict. |
    | `draft` | It is a draft. |
    | `behind` | A rule asks for a head that is up to date with the base. |
    | `blocked` | Another rule is not met. |
    | `unstable` | It can be merged, but a check that is not required has not passed. |
    | `clean` | It can be merged. |
  enum: [unknown, dirty, draft, behind, blocked, unstable, clean]

SimplePullRequest:
  type: object
  required:
    [
      id,
      node_id,
      url,
      html_url,
      diff_url,
      patch_url,
      issue_url,
      commits_url,
      review_comments_url,
      review_comment_url,
      comments_url,
      statuses_url,
      number,
      state,
      title,
      body,
      user,
      labels,
      assignee,
      assignees,
      milestone,
      locked,
      active_lock_reason,
      author_association,
      draft,
      head,
      base,
      requested_reviewers,
      requested_teams,
      auto_merge,
      merge_commit_sha,
      merged_at,
      closed_at,
      created_at,
      updated_at,
      _links,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    diff_url: { $ref: "../shared/schemas.yaml#/Url" }
    patch_url: { $ref: "../shared/schemas.yaml#/Url" }
    issue_url: { $ref: "../shared/schemas.yaml#/Url" }
    commits_url: { $ref: "../shared/schemas.yaml#/Url" }
    review_comments_url: { $ref: "../shared/schemas.yaml#/Url" }
    review_comment_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    comments_url: { $ref: "../shared/schemas.yaml#/Url" }
    statuses_url: { $ref: "../shared/schemas.yaml#/Url" }
    number: { type: integer }
    state: { $ref: "../issues/schemas.yaml#/IssueState" }
    title: { type: string }
    body: { type: [string, "null"], x-markdown: true }
    user:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    labels: { type: array, items: { $ref: "../issues/schemas.yaml#/Label" } }
    assignee: { $ref: "../issues/schemas.yaml#/OptionalUser" }
    assignees: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
    milestone: { $ref: "../issues/schemas.yaml#/OptionalMilestone" }
    locked: { type: boolean }
    active_lock_reason: { $ref: "../issues/schemas.yaml#/ActiveLockReason" }
    author_association: { $ref: "../shared/schemas.yaml#/AuthorAssociation" }
    draft: { type: boolean }
    head: { $ref: "#/PullRequestSide" }
    base: { $ref: "#/PullRequestSide" }
    requested_reviewers: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
    requested_teams: { type: array, items: { $ref: "../organizations/schemas.yaml#/Team" } }
    auto_merge: { $ref: "#/AutoMerge" }
    merge_commit_sha:
      type: [string, "null"]
      description: The test merge while it is open and mergeable. Once it is merged, the commit that the base got.
    merged_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    closed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    _links:
      type: object
      required: [self, html, issue, comments, review_comments, review_comment, commits, statuses]
      properties:
        self: { $ref: "#/PullRequestLink" }
        html: { $ref: "#/PullRequestLink" }
        issue: { $ref: "#/PullRequestLink" }
        comments: { $ref: "#/PullRequestLink" }
        review_comments: { $ref: "#/PullRequestLink" }
        review_comment: { $ref: "#/PullRequestLink" }
        commits: { $ref: "#/PullRequestLink" }
        statuses: { $ref: "#/PullRequestLink" }

PullRequest:
  allOf:
    - $ref: "#/SimplePullRequest"
    - type: object
      required:
        [
          merged,
          merged_by,
          mergeable,
          rebaseable,
          mergeable_state,
          maintainer_can_modify,
          comments,
          review_comments,
          commits,
          additions,
          deletions,
          changed_files,
        ]
      properties:
        merged: { type: boolean }
        merged_by: { $ref: "../issues/schemas.yaml#/OptionalUser" }
        mergeable:
          type: [boolean, "null"]
          description: True if there is no conflict, whatever the rules say. Null until that is known, and once closed.
        rebaseable:
          type: [boolean, "null"]
          description: Also null for more than 10 commits that only an actual rebase could tell about.
        mergeable_state: { $ref: "#/MergeableState" }
        maintainer_can_modify: { type: boolean }
        comments: { type: integer }
        review_comments: { type: integer }
        commits: { type: integer }
        additions: { type: integer }
        deletions: { type: integer }
        changed_files: { type: integer }

PullRequestInput:
  type: object
  properties:
    title: { type: string, minLength: 1, maxLength: 256 }
    body: { type: [string, "null"], maxLength: 65536 }
    maintainer_can_modify:
      type: boolean
      description: >
        Lets the writers of the base repository push to the head branch, while the pull request is open. It applies only
        to a user's fork, and there it starts as true if the author can push to the fork. Only the author switches it on.

NewPullRequest:
  allOf:
    - $ref: "#/PullRequestInput"
    - type: object
      required: [head, base]
      properties:
        base: &base { type: string, minLength: 1, maxLength: 255, description: The branch to merge into. }
        head:
          type: string
          minLength: 1
          maxLength: 400
          description: The branch with the changes. For one in another repository of the fork network, `OWNER:BRANCH`.
        head_repo:
          type: string
          maxLength: 200
          description: "`REPO` or `OWNER/REPO`, for an owner who has several repositories in the network."
        draft: { type: boolean }
        issue:
          type: integer
          description: An open issue of the caller's that becomes the pull request. `title` and `body` are then ignored.

PullRequestChanges:
  allOf:
    - $ref: "#/PullRequestInput"
    - type: object
      properties:
        state: { $ref: "../issues/schemas.yaml#/IssueState" }
        base: *base
