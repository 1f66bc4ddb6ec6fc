RulesetRule:
  oneOf:
    - $ref: "#/PlainRefRule"
    - $ref: "#/UpdateRefRule"
    - $ref: "#/PullRequestRule"
    - $ref: "#/StatusChecksRule"
    - $ref: "#/TextPatternRule"
    - $ref: "#/FilePathRule"
    - $ref: "#/FileExtensionRule"
    - $ref: "#/FilePathLengthRule"
    - $ref: "#/FileSizeRule"
    - $ref: "#/DeploymentsRule"
    - $ref: "#/WorkflowsRule"
    - $ref: "#/CodeScanningRule"
    - $ref: "#/AssistantReviewRule"

NewRulesetRule:
  oneOf:
    - $ref: "#/PlainRefRule"
    - $ref: "#/UpdateRefRule"
    - $ref: "#/PullRequestRule"
    - $ref: "#/StatusChecksRule"
    - $ref: "#/TextPatternRule"
    - $ref: "#/FilePathRule"
    - $ref: "#/FileExtensionRule"
    - $ref: "#/FilePathLengthRule"
    - $ref: "#/FileSizeRule"
    - $ref: "#/DeploymentsRule"
    - $ref: "#/WorkflowsRule"
    - $ref: "#/CodeScanningRule"
    - $ref: "#/AssistantReviewRule"
    - $ref: "#/MergeQueueRule"

MergeQueueRule:
  type: object
  description: Always 422, as the server has no merge queue.
  required: [type]
  properties:
    type: { type: string, enum: [merge_queue] }

RuleText: { type: string, minLength: 1, maxLength: 255 }
RuleTexts: { type: array, maxItems: 200, items: { $ref: "#/RuleText" } }

PlainRefRule:
  type: object
  description: Refuses, in this order of types, a new ref, a deletion, a force push, merge commits and unverified commits.
  required: [type]
  properties:
    type: { type: string, enum: [creation, deletion, non_fast_forward, required_linear_history, required_signatures] }
    parameters: { type: object, maxProperties: 0, additionalProperties: false }

UpdateRefRule:
  type: object
  description: Refuses every move of the ref.
  required: [type]
  properties:
    type: { type: string, enum: [update] }
    parameters:
      type: object
      additionalProperties: false
      required: [update_allows_fetch_and_merge]
      properties:
        update_allows_fetch_and_merge:
          type: boolean
          description: A fork's branch can still be synced. A repository that is not a fork drops this.

PullRequestRule:
  type: object
  description: Refuses direct pushes. The parameters say what a pull request needs.
  required: [type]
  properties:
    type: { type: string, enum: [pull_request] }
    parameters:
      type: object
      additionalProperties: false
      required:
        [
          dismiss_stale_reviews_on_push,
          require_code_owner_review,
          require_last_push_approval,
          required_approving_review_count,
          required_review_thread_resolution,
        ]
      properties:
        allowed_merge_methods:
          type: [array, "null"]
          description: Without any, all are allowed.
          maxItems: 3
          items: { type: string, enum: [merge, squash, rebase] }
        automatic_assistant_code_review_enabled: { type: boolean, x-github-name: automatic_copilot_code_review_enabled }
        dismiss_stale_reviews_on_push: { type: boolean }
        require_code_owner_review: { type: boolean }
        require_last_push_approval: { type: boolean }
        required_approving_review_count: { type: integer, minimum: 0, maximum: 10 }
        required_review_thread_resolution: { type: boolean }
        required_reviewers:
          type: array
          description: Teams whose members must approve a pull request that changes a matching path.
          maxItems: 15
          items:
            type: object
            required: [file_patterns, minimum_approvals, reviewer]
            properties:
              file_patterns: { $ref: "#/RuleTexts" }
              minimum_approvals: { type: integer, minimum: 0, maximum: 10 }
              reviewer:
                type: object
                required: [id, type]
                properties:
                  id: { type: integer, minimum: 1 }
                  type: { type: string, enum: [Team] }

StatusChecksRule:
  type: object
  description: These statuses must be `success` on a commit before the ref may point at it.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [required_status_checks] }
    parameters:
      type: object
      additionalProperties: false
      required: [required_status_checks, strict_required_status_checks_policy]
      properties:
        do_not_enforce_on_create: { type: boolean }
        strict_required_status_checks_policy:
          { type: boolean, description: The commit must also be up to date with the branch. }
        required_status_checks:
          type: array
          maxItems: 500
          items:
            type: object
            required: [context]
            properties:
              context: { $ref: "../branches/schemas.yaml#/StatusContextName" }
              integration_id: { type: integer, minimum: 0, description: The app that must set it. 0 is anyone. }

TextPatternRule:
  type: object
  description: A new ref's name, or a field of each new commit, must match.
  required: [type, parameters]
  properties:
    type:
      {
        type: string,
        enum:
          [
            branch_name_pattern,
            tag_name_pattern,
            commit_message_pattern,
            commit_author_email_pattern,
            committer_email_pattern,
          ],
      }
    parameters:
      type: object
      additionalProperties: false
      required: [operator, pattern]
      properties:
        name: { type: string, maxLength: 255, description: A label for people. }
        negate: { type: boolean, description: The text must not match. }
        operator: { type: string, enum: [starts_with, ends_with, contains, regex] }
        pattern: { type: string, minLength: 1, maxLength: 1000, description: A regular expression has RE2's syntax. }

FilePathRule:
  type: object
  description: No commit may add, change or remove a file that one of these patterns matches.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [file_path_restriction] }
    parameters:
      type: object
      additionalProperties: false
      required: [restricted_file_paths]
      properties:
        restricted_file_paths: { $ref: "#/RuleTexts" }

FileExtensionRule:
  type: object
  description: No commit may add or change a file with one of these extensions, written as `*.exe` or `.exe`.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [file_extension_restriction] }
    parameters:
      type: object
      additionalProperties: false
      required: [restricted_file_extensions]
      properties:
        restricted_file_extensions: { $ref: "#/RuleTexts" }

FilePathLengthRule:
  type: object
  description: No commit may add or change a file whose path has more characters.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [max_file_path_length] }
    parameters:
      type: object
      additionalProperties: false
      required: [max_file_path_length]
      properties:
        max_file_path_length: { type: integer, minimum: 1, maximum: 32767 }

FileSizeRule:
  type: object
  description: No commit may add or change a larger file.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [max_file_size] }
    parameters:
      type: object
      additionalProperties: false
      required: [max_file_size]
      properties:
        max_file_size: { type: integer, minimum: 1, maximum: 100, description: In MiB. }

DeploymentsRule:
  type: object
  description: A job for each of these environments must have succeeded on a commit before the ref may point at it.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [required_deployments] }
    parameters:
      type: object
      additionalProperties: false
      required: [required_deployment_environments]
      properties:
        required_deployment_environments: { $ref: "#/RuleTexts" }

WorkflowsRule:
  type: object
  description: |
    Runs each workflow on the pull requests to the branch, and allows a merge only once that run has succeeded on the head.
    It refuses any other change, and a new ref unless `do_not_enforce_on_create` is set. `path` is a file in
    `.github/workflows/` of a repository of the same owner. It is read at `sha`, or else at `ref`, or else on the default branch.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [workflows] }
    parameters:
      type: object
      additionalProperties: false
      required: [workflows]
      properties:
        do_not_enforce_on_create: { type: boolean }
        workflows:
          type: array
          maxItems: 100
          items:
            type: object
            required: [path, repository_id]
            properties:
              path: { $ref: "#/RuleText" }
              repository_id: { type: integer, minimum: 1 }
              ref: { type: string, maxLength: 255 }
              sha: { type: string, maxLength: 40 }

CodeScanningRule:
  type: object
  description: >-
    Asks each tool for an analysis of the commit, in every category that the ref has. An alert counts unless it is dismissed
    or open on the ref already. One with a security severity is judged by `security_alerts_threshold`, and any other by
    `alerts_threshold`.
  required: [type, parameters]
  properties:
    type: { type: string, enum: [code_scanning] }
    parameters:
      type: object
      additionalProperties: false
      required: [code_scanning_tools]
      properties:
        code_scanning_tools:
          type: array
          maxItems: 100
          items:
            type: object
            required: [tool, alerts_threshold, security_alerts_threshold]
            properties:
              tool: { $ref: "#/RuleText" }
              alerts_threshold: { type: string, enum: [none, errors, errors_and_warnings, all] }
              security_alerts_threshold: { type: string, enum: [none, critical, high_or_higher, medium_or_higher, all] }

AssistantReviewRule:
  type: object
  description: Has no effect, as the server has no assistant that reviews. In a repository's own ruleset it is 422.
  required: [type]
  properties:
    type:
      { type: string, enum: [assistant_code_review], x-github-values: { assistant_code_review: copilot_code_review } }
    parameters:
      type: object
      additionalProperties: false
      properties:
        review_draft_pull_requests: { type: boolean }
        review_on_push: { type: boolean }
