OrganizationSummary:
  type: object
  required:
    [
      login,
      id,
      node_id,
      url,
      repos_url,
      events_url,
      hooks_url,
      issues_url,
      members_url,
      public_members_url,
      avatar_url,
      description,
    ]
  properties:
    login: { type: string }
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    repos_url: { $ref: "../shared/schemas.yaml#/Url" }
    events_url: { $ref: "../shared/schemas.yaml#/Url" }
    hooks_url: { $ref: "../shared/schemas.yaml#/Url" }
    issues_url: { $ref: "../shared/schemas.yaml#/Url" }
    members_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    public_members_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    avatar_url: { $ref: "../shared/schemas.yaml#/Url" }
    description: { type: [string, "null"] }

Organization:
  description: An organization's profile. The counts of private things and the settings appear only to its owners.
  allOf:
    - $ref: "#/OrganizationSummary"
    - type: object
      required:
        [
          html_url,
          type,
          is_verified,
          has_organization_projects,
          has_repository_projects,
          public_repos,
          public_gists,
          followers,
          following,
          created_at,
          updated_at,
          archived_at,
        ]
      properties:
        name: { type: string }
        company: { type: string }
        location: { type: string }
        blog: { type: string }
        email: { type: string }
        twitter_username: { type: [string, "null"] }
        html_url: { $ref: "../shared/schemas.yaml#/Url" }
        type: { type: string, enum: [Organization] }
        is_verified: { type: boolean, description: "Always false, as the server verifies no domains." }
        has_organization_projects: { type: boolean }
        has_repository_projects: { type: boolean }
        public_repos: { type: integer }
        public_gists: { type: integer }
        followers: { type: integer }
        following: { type: integer }
        created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        archived_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
        total_private_repos: { type: integer }
        owned_private_repos: { type: integer }
        disk_usage: { type: integer, description: The size of the organization's repositories in kilobytes. }
        private_gists: { type: integer }
        collaborators: { type: integer, description: The outside collaborators on its private repositories. }
        plan:
          allOf:
            - $ref: "../users/schemas.yaml#/Plan"
            - type: object
              required: [seats, filled_seats]
              properties:
                seats: { type: integer }
                filled_seats: { type: integer, description: The number of members. }
        two_factor_requirement_enabled:
          { type: boolean, description: "Always false, as the server has no second factor." }
        default_repository_branch: { type: string, description: The default branch of a new repository. }
        default_repository_permission: &defaultPermission
          type: string
          enum: [none, read, write, admin]
          description: The role that every member has on every repository.
        billing_email: { type: [string, "null"] }
        secret_scanning_push_protection_custom_link: { type: [string, "null"] }
    - $ref: "#/OrganizationPolicies"

OrganizationPolicies:
  type: object
  properties:
    members_allowed_repository_creation_type:
      type: string
      enum: [all, public, private, none]
      description: >
        Sums up the settings that follow, and starts as `all`. A value that disagrees with the first three of them
        overrides them.
    members_can_create_repositories:
      type: boolean
      description: >
        True at first. If false, only owners create repositories or fork into the organization, whatever the settings
        for each visibility say.
    members_can_create_public_repositories:
      type: boolean
      description: True at first. If false, only owners create a public repository or make one public.
    members_can_create_private_repositories:
      type: boolean
      description: True at first. If false, only owners create a private repository or make one private.
    members_can_create_internal_repositories:
      type: boolean
      description: False at first. If false, only owners create an internal repository or make one internal.
    members_can_fork_private_repositories:
      type: boolean
      description: >
        False at first. If false, nobody forks a private or internal repository of the organization, or a fork of one.
        Existing forks stay.
    members_can_change_repo_visibility:
      type: boolean
      description: True at first. If false, only owners change a repository's visibility.
    members_can_delete_repositories:
      type: boolean
      description: True at first. If false, only owners delete repositories.
    members_can_invite_outside_collaborators:
      type: boolean
      description: >
        True at first. If false, only owners add a collaborator who is not a member, also to a user's private fork.
    members_can_create_teams:
      type: boolean
      description: True at first. If false, only owners create teams.
    members_can_create_pages: { type: boolean, description: "Stored only." }
    members_can_create_public_pages: { type: boolean, description: "Stored only." }
    members_can_create_private_pages: { type: boolean, description: "Stored only." }
    web_commit_signoff_required:
      type: boolean
      description: False at first. If true, it is on in every repository, and cannot be switched off there.
    deploy_keys_enabled_for_repositories:
      type: boolean
      description: True at first. If false, no deploy key can be added. Existing keys stay.
    advanced_security_enabled_for_new_repositories: { type: boolean }
    dependency_bot_alerts_enabled_for_new_repositories:
      { type: boolean, x-github-name: dependabot_alerts_enabled_for_new_repositories }
    dependency_bot_security_updates_enabled_for_new_repositories:
      { type: boolean, x-github-name: dependabot_security_updates_enabled_for_new_repositories }
    dependency_graph_enabled_for_new_repositories: { type: boolean }
    secret_scanning_enabled_for_new_repositories: { type: boolean }
    secret_scanning_push_protection_enabled_for_new_repositories: { type: boolean }
    secret_scanning_push_protection_custom_link_enabled:
      { type: boolean, description: Whether a refusal by push protection shows the custom link. }

OrganizationChanges:
  description: An empty text or null clears a field.
  allOf:
    - type: object
      properties:
        name: &text { type: [string, "null"], maxLength: 255 }
        description: *text
        company: *text
        location: *text
        blog: *text
        twitter_username: { type: [string, "null"], maxLength: 15 }
        email:
          description: The address to show in public.
          anyOf: &address [{ type: string, format: email, maxLength: 254 }, { type: [string, "null"], maxLength: 0 }]
        billing_email: { anyOf: *address, description: An address that only owners see. }
        default_repository_permission: *defaultPermission
        has_organization_projects: { type: boolean, description: Stored only. }
        has_repository_projects: { type: boolean, description: Stored only. }
        secret_scanning_push_protection_custom_link:
          { type: [string, "null"], maxLength: 2048, description: The link that a refusal by push protection adds. }
    - $ref: "#/OrganizationPolicies"

NewOrganization:
  type: object
  required: [login, admin]
  properties:
    login: { type: string, description: "Letters, digits and single hyphens, at most 39." }
    admin: { type: string, description: The login of the first owner. }
    profile_name: { type: string, maxLength: 255, description: The display name. }

Team:
  allOf:
    - $ref: "#/TeamSummary"
    - type: object
      required: [parent]
      properties:
        parent: { oneOf: [{ $ref: "#/TeamSummary" }, { type: "null" }] }

TeamSummary:
  type: object
  required:
    [
      id,
      node_id,
      name,
      slug,
      description,
      privacy,
      notification_setting,
      permission,
      type,
      organization_id,
      url,
      html_url,
      members_url,
      repositories_url,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    slug: { type: string }
    description: { type: [string, "null"] }
    privacy:
      { type: string, enum: [secret, closed], description: A secret team is seen only by its members and the owners. }
    notification_setting: { type: string, enum: [notifications_enabled, notifications_disabled] }
    permission: { type: string, enum: [pull, triage, push, maintain, admin] }
    type: { type: string, enum: [organization] }
    organization_id: { type: integer }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    members_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    repositories_url: { $ref: "../shared/schemas.yaml#/Url" }
