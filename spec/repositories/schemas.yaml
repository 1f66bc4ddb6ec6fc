MinimalRepository:
  type: object
  description: What identifies a repository, and its links.
  required:
    [
      id,
      node_id,
      name,
      full_name,
      owner,
      private,
      description,
      fork,
      html_url,
      url,
      archive_url,
      assignees_url,
      blobs_url,
      branches_url,
      collaborators_url,
      comments_url,
      commits_url,
      compare_url,
      contents_url,
      contributors_url,
      deployments_url,
      downloads_url,
      events_url,
      forks_url,
      git_commits_url,
      git_refs_url,
      git_tags_url,
      hooks_url,
      issue_comment_url,
      issue_events_url,
      issues_url,
      keys_url,
      labels_url,
      languages_url,
      merges_url,
      milestones_url,
      notifications_url,
      pulls_url,
      releases_url,
      stargazers_url,
      statuses_url,
      subscribers_url,
      subscription_url,
      tags_url,
      teams_url,
      trees_url,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    full_name: { type: string }
    owner: { $ref: "../users/schemas.yaml#/SimpleUser" }
    private: { type: boolean }
    description: { type: [string, "null"] }
    fork: { type: boolean }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    archive_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    assignees_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    blobs_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    branches_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    collaborators_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    comments_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    commits_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    compare_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    contents_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    contributors_url: { $ref: "../shared/schemas.yaml#/Url" }
    deployments_url: { $ref: "../shared/schemas.yaml#/Url" }
    downloads_url: { $ref: "../shared/schemas.yaml#/Url" }
    events_url: { $ref: "../shared/schemas.yaml#/Url" }
    forks_url: { $ref: "../shared/schemas.yaml#/Url" }
    git_commits_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    git_refs_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    git_tags_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    hooks_url: { $ref: "../shared/schemas.yaml#/Url" }
    issue_comment_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    issue_events_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    issues_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    keys_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    labels_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    languages_url: { $ref: "../shared/schemas.yaml#/Url" }
    merges_url: { $ref: "../shared/schemas.yaml#/Url" }
    milestones_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    notifications_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    pulls_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    releases_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    stargazers_url: { $ref: "../shared/schemas.yaml#/Url" }
    statuses_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    subscribers_url: { $ref: "../shared/schemas.yaml#/Url" }
    subscription_url: { $ref: "../shared/schemas.yaml#/Url" }
    tags_url: { $ref: "../shared/schemas.yaml#/Url" }
    teams_url: { $ref: "../shared/schemas.yaml#/Url" }
    trees_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }

RepositoryOptions:
  type: object
  description: The switches that can be set when a repository is created or updated.
  properties:
    has_issues: { type: boolean }
    has_projects: { type: boolean }
    has_wiki: { type: boolean }
    has_downloads: { type: boolean }
    has_discussions: { type: boolean }
    is_template: { type: boolean, description: Whether other repositories can be created from it. }
    allow_squash_merge: { type: boolean }
    allow_merge_commit: { type: boolean }
    allow_rebase_merge: { type: boolean }
    allow_auto_merge: { type: boolean }
    allow_update_branch: { type: boolean }
    delete_branch_on_merge: { type: boolean }
    web_commit_signoff_required: { type: boolean }
    squash_merge_commit_title: { type: string, enum: [PR_TITLE, COMMIT_OR_PR_TITLE] }
    squash_merge_commit_message: { type: string, enum: [PR_BODY, COMMIT_MESSAGES, BLANK] }
    merge_commit_title: { type: string, enum: [PR_TITLE, MERGE_MESSAGE] }
    merge_commit_message: { type: string, enum: [PR_BODY, PR_TITLE, BLANK] }
    allow_forking: { type: boolean, description: Whether a private repository may be forked. A public one always may. }

RepositoryDetails:
  allOf:
    - $ref: "#/MinimalRepository"
    - $ref: "#/RepositoryOptions"
    - type: object
      required:
        [
          git_url,
          ssh_url,
          clone_url,
          svn_url,
          mirror_url,
          homepage,
          language,
          license,
          topics,
          size,
          default_branch,
          visibility,
          archived,
          disabled,
          has_pages,
          forks_count,
          forks,
          stargazers_count,
          watchers_count,
          watchers,
          subscribers_count,
          network_count,
          open_issues_count,
          open_issues,
          temp_clone_token,
          pushed_at,
          created_at,
          updated_at,
          has_issues,
          has_projects,
          has_wiki,
          has_downloads,
          has_discussions,
          is_template,
          allow_squash_merge,
          allow_merge_commit,
          allow_rebase_merge,
          allow_auto_merge,
          allow_update_branch,
          delete_branch_on_merge,
          web_commit_signoff_required,
          squash_merge_commit_title,
          squash_merge_commit_message,
          merge_commit_title,
          merge_commit_message,
          allow_forking,
        ]
      properties:
        git_url: { type: string }
        ssh_url: { type: string }
        clone_url: { $ref: "../shared/schemas.yaml#/Url" }
        svn_url: { $ref: "../shared/schemas.yaml#/Url" }
        mirror_url: { type: [string, "null"] }
        homepage: { type: [string, "null"] }
        language: { type: [string, "null"], description: The language with the most bytes on the default branch. }
        license: { oneOf: [{ $ref: "#/License" }, { type: "null" }] }
        topics: { type: array, items: { type: string } }
        size: { type: integer, description: The size of the default branch's files in kilobytes. }
        default_branch: { type: string }
        visibility: { $ref: "#/Visibility" }
        archived: { type: boolean, description: An archived repository is read-only. }
        disabled: { type: boolean, description: True for a suspended fork. }
        use_squash_pr_title_as_default:
          { type: boolean, description: Whether `squash_merge_commit_title` is `PR_TITLE`. }
        has_pages: { type: boolean }
        forks_count: { type: integer }
        forks: { type: integer }
        stargazers_count: { type: integer }
        watchers_count: { type: integer, description: "The number of stars, as is `watchers`." }
        watchers: { type: integer }
        subscribers_count: { type: integer, description: The number of people who watch the repository. }
        network_count: { type: integer, description: The number of forks that descend from the same source. }
        open_issues_count: { type: integer }
        open_issues: { type: integer }
        permissions: { $ref: "#/RepositoryPermissions" }
        security_and_analysis:
          $ref: "../code-security/schemas.yaml#/SecurityAndAnalysis"
          description: Shown to the repository's administrators and to its organization's security managers.
        temp_clone_token: { type: string, description: Always empty. }
        pushed_at:
          {
            $ref: "../shared/schemas.yaml#/NullableTimestamp",
            description: "Before the first push, when it was created.",
          }
        created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

Repository:
  allOf:
    - $ref: "#/RepositoryDetails"
    - type: object
      required: [template_repository]
      properties:
        template_repository: { type: "null", description: Always null. Get the repository itself to see its template. }

FullRepository:
  description: >
    A repository with its relatives. A fork names its `parent` and `source`, and a repository that was made from a template
    its `template_repository`, if the caller may see them.
  allOf:
    - $ref: "#/RepositoryDetails"
    - type: object
      required: [template_repository]
      properties:
        template_repository: { oneOf: [{ $ref: "#/Repository" }, { type: "null" }] }
        organization: { $ref: "../users/schemas.yaml#/SimpleUser" }
        parent: { $ref: "#/Repository" }
        source: { $ref: "#/Repository" }
        custom_properties: { $ref: "../custom-properties/schemas.yaml#/PropertyValueMap" }

Visibility:
  type: string
  enum: [public, private, internal]
  description: >
    An internal repository belongs to an organization in an enterprise, and all the enterprise's people may read it. Its
    `private` is true.

RepositoryPermissions:
  type: object
  description: A role on a repository. On a repository it is the caller's, and absent without a token.
  required: [admin, maintain, push, triage, pull]
  properties:
    admin: { type: boolean }
    maintain: { type: boolean }
    push: { type: boolean }
    triage: { type: boolean }
    pull: { type: boolean }

License:
  type: object
  required: [key, name, spdx_id, url, html_url, node_id]
  properties:
    key: { type: string }
    name: { type: string }
    spdx_id: { type: string }
    url: { type: [string, "null"], format: uri, description: Null for a licence that was not recognized. }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }

RepositoryName:
  type: string
  minLength: 1
  maxLength: 100
  description: A run of characters other than letters, digits, `.`, `-` and `_` becomes one hyphen.

RepositoryInput:
  allOf:
    - $ref: "#/RepositoryOptions"
    - type: object
      properties:
        name: { $ref: "#/RepositoryName" }
        description: { type: [string, "null"], maxLength: 350 }
        homepage: { type: [string, "null"], maxLength: 255 }
        private: { type: boolean }
        visibility: { $ref: "#/Visibility", description: Wins over `private`. }
        use_squash_pr_title_as_default:
          { type: boolean, description: "The older way to set `squash_merge_commit_title`, which wins." }

NewRepository:
  allOf:
    - $ref: "#/RepositoryInput"
    - type: object
      required: [name]
      properties:
        name: { $ref: "#/RepositoryName" }
        auto_init: { type: boolean, default: false, description: Make a first commit with a README. }
        license_template:
          type: [string, "null"]
          description: A licence's key, such as `mit`. The first commit has it as `LICENSE`, with the year and the owner's name.
        gitignore_template:
          type: [string, "null"]
          description: An ignore template's name, such as `Node`. The first commit has it as `.gitignore`.
        custom_properties: { $ref: "../custom-properties/schemas.yaml#/PropertyValueMap" }
        team_id:
          {
            type: integer,
            description: "A team of the owning organization. It gets the role in its own `permission`, which is `pull` by default.",
          }

RepositoryChanges:
  allOf:
    - $ref: "#/RepositoryInput"
    - type: object
      properties:
        default_branch: { type: string, description: A branch that exists. }
        archived: { type: boolean }
        security_and_analysis:
          description: What an enforced configuration sets cannot be changed. Null changes nothing.
          oneOf: [{ $ref: "../code-security/schemas.yaml#/SecurityAndAnalysis" }, { type: "null" }]

NewFork:
  type: object
  properties:
    organization: { type: string, description: "The organization to fork into, instead of the caller's account." }
    name: { $ref: "#/RepositoryName" }
    default_branch_only:
      {
        type: boolean,
        default: false,
        description: "The fork gets no other branch, no tag, and only what that branch leads to.",
      }

RepositoryTransfer:
  type: object
  required: [new_owner]
  properties:
    new_owner: { type: string, maxLength: 100, description: The login of a user or an organization. }
    new_name: { $ref: "#/RepositoryName" }
    team_ids:
      type: array
      maxItems: 100
      items: { type: integer }
      description: Teams of the new owner. Each gets the role that its `permission` names.

Topics:
  type: object
  required: [names]
  properties:
    names:
      type: array
      maxItems: 20
      items: { type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9-]*$", maxLength: 50 }
      description: Stored in lower case.

Languages:
  type: object
  description: Bytes of code by language, largest first.
  additionalProperties: { type: integer }
