Environment:
  type: object
  required:
    [
      id,
      node_id,
      name,
      url,
      html_url,
      can_admins_bypass,
      protection_rules,
      deployment_branch_policy,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    can_admins_bypass: { type: boolean }
    protection_rules:
      type: array
      description: The rules that are set, at most one of each type.
      items:
        oneOf: [{ $ref: "#/WaitTimerRule" }, { $ref: "#/RequiredReviewersRule" }, { $ref: "#/BranchPolicyRule" }]
    deployment_branch_policy: { $ref: "#/DeploymentBranchPolicy" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

WaitTimerRule:
  type: object
  required: [id, node_id, type, wait_timer]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    type: { type: string, enum: [wait_timer] }
    wait_timer: { type: integer, description: In minutes. }

RequiredReviewersRule:
  type: object
  required: [id, node_id, type, prevent_self_review, reviewers]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    type: { type: string, enum: [required_reviewers] }
    prevent_self_review: { type: boolean }
    reviewers:
      type: array
      description: Leaves out the teams that the caller may not see. The rule holds even if all were deleted.
      items: { $ref: "#/EnvironmentReviewer" }

EnvironmentReviewer:
  oneOf:
    - type: object
      required: [type, reviewer]
      properties:
        type: { type: string, enum: [User] }
        reviewer: { $ref: "../users/schemas.yaml#/SimpleUser" }
    - type: object
      required: [type, reviewer]
      properties:
        type: { type: string, enum: [Team] }
        reviewer: { $ref: "../organizations/schemas.yaml#/Team" }

BranchPolicyRule:
  type: object
  required: [id, node_id, type]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    type: { type: string, enum: [branch_policy] }

DeploymentBranchPolicy:
  type: [object, "null"]
  description: Which refs may deploy. Exactly one of the two is true; null lets every ref deploy.
  required: [protected_branches, custom_branch_policies]
  properties:
    protected_branches: { type: boolean, description: Only branches with protection or an active ruleset. }
    custom_branch_policies:
      type: boolean
      description: Only refs that match one of the environment's branch and tag policies. Turning it off deletes them.

BranchPolicy:
  type: object
  required: [id, node_id, name, type]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    type: { type: string, enum: [branch, tag] }

BranchPolicyName:
  type: string
  description: >-
    A pattern for the name of a branch or tag, without `refs/heads/` or `refs/tags/`. Case matters. `*`, `?` and `[a-z]`
    never match a slash, and `**/` matches any number of segments.
  minLength: 1
  maxLength: 255
  pattern: '^[^\x00-\x20\x7f]+$'

EnvironmentInput:
  type: object
  properties:
    wait_timer:
      type: integer
      minimum: 0
      maximum: 43200
      description: The minutes that a job waits before it deploys. 0 removes the rule.
    prevent_self_review: { type: boolean, description: Whoever started a job may not approve it. }
    can_admins_bypass: { type: boolean, description: Administrators may skip the rules. True for a new environment. }
    reviewers:
      type: [array, "null"]
      maxItems: 6
      description: >-
        Users and teams that have a role on the repository. Replaces the reviewers that the caller can see; null is
        the same as an empty list.
      items:
        type: object
        required: [type, id]
        properties:
          type: { type: string, enum: [User, Team] }
          id: { type: integer, minimum: 1 }
    deployment_branch_policy: { $ref: "#/DeploymentBranchPolicy" }

CustomRuleApp:
  type: object
  required: [id, node_id, slug, integration_url]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    slug: { type: string }
    integration_url: { $ref: "../shared/schemas.yaml#/Url" }

CustomRule:
  type: object
  required: [id, node_id, enabled, app]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    enabled: { type: boolean, description: "Always true, as disabling a rule deletes it." }
    app: { $ref: "#/CustomRuleApp" }
