InteractionGroup:
  type: string
  enum: [existing_users, contributors_only, collaborators_only]
  description: >
    Who may interact, besides the organization's members. `collaborators_only` admits those with write access.
    `contributors_only` admits any collaborator and the authors of commits on the default branch. `existing_users` also
    admits every account that is at least a day old.

NewInteractionLimit:
  type: object
  required: [limit]
  properties:
    limit: { $ref: "#/InteractionGroup" }
    expiry:
      type: string
      enum: [one_day, three_days, one_week, one_month, six_months]
      default: one_day
      description: A month counts as 30 days.

InteractionLimit:
  type: object
  required: [limit, origin, expires_at]
  properties:
    limit: { $ref: "#/InteractionGroup" }
    origin: { type: string, enum: [organization] }
    expires_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

ImmutableReleasesReach: { type: string, enum: [all, none, selected] }

SecretTokenType: { type: string, pattern: "^[A-Za-z0-9_.-]{1,255}$", description: The pattern's identifier. }
PushProtectionSetting: { type: string, enum: [not-set, disabled, enabled] }

SecretPatternOverride:
  type: object
  required: [token_type, default_setting, setting]
  properties:
    token_type: { $ref: "#/SecretTokenType" }
    custom_pattern_version: { type: [string, "null"], description: "For a custom pattern, as it was last sent." }
    slug: { type: string, description: "The `secret_type` of its alerts, if the server has such a pattern." }
    display_name: { type: string }
    default_setting: { type: string, enum: [disabled, enabled], description: What `not-set` amounts to. }
    setting: { $ref: "#/PushProtectionSetting" }

SecretPatternConfiguration:
  type: object
  required: [pattern_config_version, provider_pattern_overrides, custom_pattern_overrides]
  properties:
    pattern_config_version: { type: [string, "null"], description: Null until a pattern is set. }
    provider_pattern_overrides: { type: array, items: { $ref: "#/SecretPatternOverride" } }
    custom_pattern_overrides: { type: array, items: { $ref: "#/SecretPatternOverride" } }

SecretPatternChanges:
  type: object
  properties:
    pattern_config_version:
      type: [string, "null"]
      description: The version that was read. If it is sent and is no longer the current one, the answer is 409.
    provider_pattern_settings:
      type: array
      maxItems: 1000
      items:
        type: object
        required: [token_type, push_protection_setting]
        properties:
          token_type: { $ref: "#/SecretTokenType" }
          push_protection_setting: { $ref: "#/PushProtectionSetting" }
    custom_pattern_settings:
      type: array
      maxItems: 1000
      items:
        type: object
        required: [token_type, push_protection_setting]
        properties:
          token_type: { $ref: "#/SecretTokenType" }
          custom_pattern_version: { type: [string, "null"], maxLength: 255 }
          push_protection_setting: { type: string, enum: [disabled, enabled] }
