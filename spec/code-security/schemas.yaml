SecuritySwitch:
  type: string
  enum: [enabled, disabled, not_set]
  description: With `not_set`, each repository keeps its own choice.

SecuritySettings:
  type: object
  description: What a configuration decides.
  properties:
    advanced_security:
      type: string
      enum: [enabled, disabled, code_security, secret_protection]
      description: Both products, neither, or one. It decides `code_security` and `secret_protection` while they are `not_set`.
    code_security: { $ref: "#/SecuritySwitch" }
    secret_protection: { $ref: "#/SecuritySwitch" }
    dependency_graph: { $ref: "#/SecuritySwitch" }
    dependency_graph_autosubmit_action: { $ref: "#/SecuritySwitch" }
    dependency_graph_autosubmit_action_options:
      type: object
      properties:
        labeled_runners: { type: boolean }
    dependency_bot_alerts: { $ref: "#/SecuritySwitch", x-github-name: dependabot_alerts }
    dependency_bot_security_updates: { $ref: "#/SecuritySwitch", x-github-name: dependabot_security_updates }
    code_scanning_options:
      type: [object, "null"]
      properties:
        allow_advanced: { type: [boolean, "null"] }
    code_scanning_default_setup: { $ref: "#/SecuritySwitch" }
    code_scanning_default_setup_options:
      type: [object, "null"]
      properties:
        runner_type: { type: string, enum: [standard, labeled, not_set] }
        runner_label: { type: [string, "null"], maxLength: 256, description: Needed when `runner_type` is `labeled`. }
    code_scanning_delegated_alert_dismissal: { $ref: "#/SecuritySwitch" }
    secret_scanning: { $ref: "#/SecuritySwitch" }
    secret_scanning_push_protection: { $ref: "#/SecuritySwitch" }
    secret_scanning_delegated_bypass: { $ref: "#/SecuritySwitch" }
    secret_scanning_delegated_bypass_options:
      type: object
      properties:
        reviewers:
          type: array
          maxItems: 100
          items:
            type: object
            required: [reviewer_id, reviewer_type]
            properties:
              reviewer_id: { type: integer, minimum: 1, description: "A team of the organization, or a role." }
              reviewer_type: { type: string, enum: [TEAM, ROLE] }
    secret_scanning_validity_checks: { $ref: "#/SecuritySwitch" }
    secret_scanning_non_provider_patterns: { $ref: "#/SecuritySwitch" }
    secret_scanning_generic_secrets: { $ref: "#/SecuritySwitch" }
    secret_scanning_delegated_alert_dismissal: { $ref: "#/SecuritySwitch" }
    private_vulnerability_reporting: { $ref: "#/SecuritySwitch" }
    enforcement:
      type: string
      enum: [enforced, unenforced]
      description: Whether a repository is kept from changing what the configuration sets.

SecurityConfigurationChanges:
  allOf:
    - $ref: "#/SecuritySettings"
    - type: object
      properties:
        name: &name
          type: string
          maxLength: 100
          pattern: "\\S"
          description: Unique in the organization, whatever the case.
        description: { type: string, maxLength: 255 }

NewSecurityConfiguration:
  allOf:
    - $ref: "#/SecurityConfigurationChanges"
    - type: object
      required: [name]
      properties:
        name: *name

SecurityConfiguration:
  allOf:
    - $ref: "#/SecuritySettings"
    - type: object
      required: [id, target_type, name, description, url, html_url, created_at, updated_at]
      properties:
        id: { type: integer }
        target_type: { type: string, enum: [organization] }
        name: { type: string }
        description: { type: string }
        url: { $ref: "../shared/schemas.yaml#/Url" }
        html_url: { $ref: "../shared/schemas.yaml#/Url" }
        created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

SecurityDefaultScope:
  type: string
  enum: [all, none, private_and_internal, public]
  description: The new repositories that get the configuration.

SecurityDefault:
  type: object
  required: [default_for_new_repos, configuration]
  properties:
    default_for_new_repos: { $ref: "#/SecurityDefaultScope" }
    configuration: { $ref: "#/SecurityConfiguration" }

SecurityAttachment:
  type: object
  required: [scope]
  properties:
    scope: { type: string, enum: [all, all_without_configurations, public, private_or_internal, selected] }
    selected_repository_ids:
      type: array
      items: { type: integer }
      description: Needed with the scope `selected`, and refused with any other.

ConfiguredRepository:
  type: object
  required: [status, repository]
  properties:
    status:
      type: string
      enum: [attached, enforced, removed]
      description: A repository that went against an unenforced configuration is `removed`, and no longer follows it.
    repository: { $ref: "../repositories/schemas.yaml#/MinimalRepository" }

SecurityFeatureState:
  type: object
  properties:
    status: { type: string, enum: [enabled, disabled] }

SecurityAndAnalysis:
  type: object
  description: A repository's security features.
  properties:
    advanced_security: { $ref: "#/SecurityFeatureState" }
    code_security: { $ref: "#/SecurityFeatureState" }
    secret_protection: { $ref: "#/SecurityFeatureState" }
    dependency_graph: { $ref: "#/SecurityFeatureState" }
    dependency_bot_alerts: { $ref: "#/SecurityFeatureState", x-github-name: dependabot_alerts }
    dependency_bot_security_updates: { $ref: "#/SecurityFeatureState", x-github-name: dependabot_security_updates }
    code_scanning_default_setup: { $ref: "#/SecurityFeatureState" }
    secret_scanning: { $ref: "#/SecurityFeatureState" }
    secret_scanning_push_protection: { $ref: "#/SecurityFeatureState" }
    secret_scanning_validity_checks: { $ref: "#/SecurityFeatureState" }
    secret_scanning_non_provider_patterns: { $ref: "#/SecurityFeatureState" }
    secret_scanning_ai_detection: { $ref: "#/SecurityFeatureState" }

DependencyBotLevel:
  type: string
  enum: [public, internal]
  description: The repositories that the dependency bot may read without being given them.
