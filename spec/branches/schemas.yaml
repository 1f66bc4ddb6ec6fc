BranchBase:
  type: object
  required: [name, protected, protection, protection_url]
  properties:
    name: { type: string }
    protected: { type: boolean, description: The branch has protection or an active ruleset. }
    protection:
      type: object
      description: What any reader may know of the branch's protection. Rulesets do not show here.
      required: [enabled, required_status_checks]
      properties:
        enabled: { type: boolean }
        required_status_checks:
          type: object
          required: [enforcement_level, contexts, checks]
          properties:
            enforcement_level: { type: string, enum: ["off", non_admins, everyone] }
            contexts: { type: array, items: { type: string } }
            checks: { type: array, items: { $ref: "#/RequiredCheck" } }
    protection_url: { $ref: "../shared/schemas.yaml#/Url" }

ShortBranch:
  allOf:
    - $ref: "#/BranchBase"
    - type: object
      required: [commit]
      properties:
        commit: { $ref: "../git-data/schemas.yaml#/ObjectLink" }

HeadBranch:
  type: object
  required: [name, commit, protected]
  properties:
    name: { type: string }
    commit: { $ref: "../git-data/schemas.yaml#/ObjectLink" }
    protected: { type: boolean, description: The branch has protection or an active ruleset. }

Branch:
  allOf:
    - $ref: "#/BranchBase"
    - type: object
      required: [commit, _links]
      properties:
        commit: { $ref: "../contents/schemas.yaml#/Commit" }
        _links:
          type: object
          required: [self, html]
          properties:
            self: { $ref: "../shared/schemas.yaml#/Url" }
            html: { $ref: "../shared/schemas.yaml#/Url" }

RequiredCheck:
  type: object
  required: [context, app_id]
  properties:
    context: { type: string }
    app_id: { type: [integer, "null"], description: "The app that must have set the status, or null for anyone." }

RequiredStatusChecks:
  type: object
  required: [url, strict, contexts, checks, contexts_url]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    strict: { type: boolean }
    contexts: { type: array, items: { type: string } }
    checks: { type: array, items: { $ref: "#/RequiredCheck" } }
    contexts_url: { $ref: "../shared/schemas.yaml#/Url" }

BranchActors:
  type: object
  required: [users, teams, apps]
  properties:
    users: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
    teams:
      type: array
      description: Leaves out the teams that the caller may not see.
      items: { $ref: "../organizations/schemas.yaml#/Team" }
    apps: { type: array, items: { $ref: "../apps/schemas.yaml#/App" } }

BranchRestrictions:
  allOf:
    - $ref: "#/BranchActors"
    - type: object
      required: [url, users_url, teams_url, apps_url]
      properties:
        url: { $ref: "../shared/schemas.yaml#/Url" }
        users_url: { $ref: "../shared/schemas.yaml#/Url" }
        teams_url: { $ref: "../shared/schemas.yaml#/Url" }
        apps_url: { $ref: "../shared/schemas.yaml#/Url" }

RequiredReviews:
  type: object
  required:
    [
      url,
      dismiss_stale_reviews,
      require_code_owner_reviews,
      require_last_push_approval,
      required_approving_review_count,
    ]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    dismiss_stale_reviews: { type: boolean }
    require_code_owner_reviews: { type: boolean }
    require_last_push_approval: { type: boolean }
    required_approving_review_count: { type: integer }
    dismissal_restrictions: { $ref: "#/BranchRestrictions" }
    bypass_pull_request_allowances: { $ref: "#/BranchActors" }

ProtectionSwitch:
  type: object
  required: [enabled]
  properties:
    enabled: { type: boolean }

LinkedProtectionSwitch:
  type: object
  required: [url, enabled]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    enabled: { type: boolean }

BranchProtection:
  type: object
  description: Status checks, reviews and restrictions are absent when they are off.
  required:
    - url
    - enforce_admins
    - required_signatures
    - required_linear_history
    - allow_force_pushes
    - allow_deletions
    - block_creations
    - required_conversation_resolution
    - lock_branch
    - allow_fork_syncing
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    required_status_checks: { $ref: "#/RequiredStatusChecks" }
    required_pull_request_reviews: { $ref: "#/RequiredReviews" }
    restrictions: { $ref: "#/BranchRestrictions" }
    enforce_admins: { $ref: "#/LinkedProtectionSwitch" }
    required_signatures: { $ref: "#/LinkedProtectionSwitch" }
    required_linear_history: { $ref: "#/ProtectionSwitch" }
    allow_force_pushes: { $ref: "#/ProtectionSwitch" }
    allow_deletions: { $ref: "#/ProtectionSwitch" }
    block_creations: { $ref: "#/ProtectionSwitch" }
    required_conversation_resolution: { $ref: "#/ProtectionSwitch" }
    lock_branch: { $ref: "#/ProtectionSwitch" }
    allow_fork_syncing: { $ref: "#/ProtectionSwitch" }

StatusContextName:
  { type: string, minLength: 1, maxLength: 255, description: A status's context. Case does not matter. }

RequiredStatusChecksInput:
  type: object
  description: The statuses that must be `success` on a commit before the branch may point at it.
  properties:
    strict: { type: [boolean, "null"], description: The commit must also be up to date with the branch. }
    contexts:
      type: [array, "null"]
      maxItems: 500
      description: Checks that anyone may set. They add to `checks`.
      items: { $ref: "#/StatusContextName" }
    checks:
      type: [array, "null"]
      maxItems: 500
      items:
        type: object
        required: [context]
        properties:
          context: { $ref: "#/StatusContextName" }
          app_id:
            type: [integer, "null"]
            minimum: -1
            description: The app that must set the status. Leave it out, or send -1, for anyone.

BranchActorNames: { type: [array, "null"], maxItems: 100, items: { type: string } }

BranchActorsInput:
  type: [object, "null"]
  description: Users by login, and the owner's teams and installed apps by slug. A team that the caller cannot see stays listed.
  properties:
    users: { $ref: "#/BranchActorNames" }
    teams: { $ref: "#/BranchActorNames" }
    apps: { $ref: "#/BranchActorNames" }

RequiredReviewsInput:
  type: object
  description: >-
    Refuses direct pushes, except from `bypass_pull_request_allowances`. The other fields say what a pull request
    needs to be merged. An empty object turns either list of actors off.
  properties:
    dismiss_stale_reviews: { type: [boolean, "null"] }
    require_code_owner_reviews: { type: [boolean, "null"] }
    require_last_push_approval: { type: [boolean, "null"] }
    required_approving_review_count: { type: [integer, "null"], minimum: 0, maximum: 6, description: It is 1 at first. }
    dismissal_restrictions: { $ref: "#/BranchActorsInput" }
    bypass_pull_request_allowances: { $ref: "#/BranchActorsInput" }

BranchProtectionInput:
  type: object
  description: Null turns a setting off. `restrictions` names the only ones who may push, and needs an organization.
  required: [required_status_checks, enforce_admins, required_pull_request_reviews, restrictions]
  properties:
    required_status_checks: { oneOf: [{ $ref: "#/RequiredStatusChecksInput" }, { type: "null" }] }
    enforce_admins: { type: [boolean, "null"], description: The repository's administrators are bound too. }
    required_pull_request_reviews: { oneOf: [{ $ref: "#/RequiredReviewsInput" }, { type: "null" }] }
    restrictions: { $ref: "#/BranchActorsInput" }
    required_linear_history: { type: [boolean, "null"], description: Refuses merge commits. }
    allow_force_pushes: { type: [boolean, "null"] }
    allow_deletions: { type: [boolean, "null"] }
    block_creations: { type: [boolean, "null"], description: "`restrictions` also applies to making the branch again." }
    required_conversation_resolution:
      { type: [boolean, "null"], description: "A pull request is merged only once its review threads are resolved." }
    lock_branch: { type: [boolean, "null"], description: The branch can be neither created nor moved nor deleted. }
    allow_fork_syncing: { type: [boolean, "null"], description: A locked branch of a fork can still be synced. }

RequiredContextNames: { type: array, maxItems: 500, items: { $ref: "#/StatusContextName" } }

RequiredContextsInput:
  description: The names, in an object or alone.
  oneOf:
    - { type: object, required: [contexts], properties: { contexts: { $ref: "#/RequiredContextNames" } } }
    - $ref: "#/RequiredContextNames"

PusherNames: { type: array, maxItems: 100, items: { type: string } }

PushingUsersInput:
  description: Logins, in an object or alone.
  oneOf:
    - { type: object, required: [users], properties: { users: { $ref: "#/PusherNames" } } }
    - $ref: "#/PusherNames"

PushingTeamsInput:
  description: Slugs of the owner's teams, in an object or alone.
  oneOf:
    - { type: object, required: [teams], properties: { teams: { $ref: "#/PusherNames" } } }
    - $ref: "#/PusherNames"

PushingAppsInput:
  description: Slugs of apps that the owner has installed, in an object or alone.
  oneOf:
    - { type: object, required: [apps], properties: { apps: { $ref: "#/PusherNames" } } }
    - $ref: "#/PusherNames"
