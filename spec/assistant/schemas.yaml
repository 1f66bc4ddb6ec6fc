AssistantPlan:
  type: string
  enum: [business, enterprise]
  description: "`enterprise` for an organization that belongs to one."

AssistantSubscription:
  type: object
  required: [seat_breakdown, seat_management_setting, public_code_suggestions, ide_chat, platform_chat, cli, plan_type]
  properties:
    seat_breakdown:
      type: object
      required:
        [total, added_this_cycle, pending_cancellation, pending_invitation, active_this_cycle, inactive_this_cycle]
      properties:
        total: { type: integer, description: Includes the seats that are pending cancellation. }
        added_this_cycle: { type: integer }
        pending_cancellation: { type: integer }
        pending_invitation: { type: integer, description: "Always 0, as only a member can be given a seat." }
        active_this_cycle: { type: integer }
        inactive_this_cycle: { type: integer }
    seat_management_setting: { type: string, enum: [assign_selected] }
    public_code_suggestions: { type: string, enum: [allow] }
    ide_chat: &enabled { type: string, enum: [enabled] }
    platform_chat: *enabled
    cli: *enabled
    plan_type: { $ref: "#/AssistantPlan" }

AssistantSeat:
  type: object
  required:
    [
      assignee,
      organization,
      assigning_team,
      pending_cancellation_date,
      last_activity_at,
      last_activity_editor,
      plan_type,
      created_at,
      updated_at,
    ]
  properties:
    assignee: { $ref: "../users/schemas.yaml#/SimpleUser" }
    organization: { $ref: "../organizations/schemas.yaml#/OrganizationSummary" }
    assigning_team:
      description: Null for a seat that was given to the user directly.
      oneOf: [{ $ref: "../organizations/schemas.yaml#/Team" }, { type: "null" }]
    pending_cancellation_date: { type: [string, "null"], format: date, description: The first day without the seat. }
    last_activity_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    last_activity_editor: { type: [string, "null"] }
    plan_type: { $ref: "#/AssistantPlan" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

AssistantDay:
  type: object
  required:
    [
      date,
      total_active_users,
      total_engaged_users,
      assistant_ide_code_completions,
      assistant_ide_chat,
      assistant_dotcom_chat,
      assistant_dotcom_pull_requests,
    ]
  properties:
    date: { type: string, format: date }
    total_active_users: { type: integer, description: People with any activity. }
    total_engaged_users: &engaged { type: integer, description: People who did more than see suggestions. }
    assistant_ide_code_completions:
      x-github-name: copilot_ide_code_completions
      type: object
      required: [total_engaged_users, languages, editors]
      properties:
        total_engaged_users: *engaged
        languages:
          type: array
          items:
            type: object
            required: [name, total_engaged_users]
            properties:
              name: { type: string }
              total_engaged_users: *engaged
        editors:
          type: array
          items:
            type: object
            required: [name, total_engaged_users, models]
            properties:
              name: { type: string }
              total_engaged_users: *engaged
              models: { type: array, items: { $ref: "#/AssistantCompletionModel" } }
    assistant_ide_chat:
      x-github-name: copilot_ide_chat
      type: object
      required: [total_engaged_users, editors]
      properties:
        total_engaged_users: *engaged
        editors:
          type: array
          items:
            type: object
            required: [name, total_engaged_users, models]
            properties:
              name: { type: string }
              total_engaged_users: *engaged
              models:
                type: array
                items:
                  allOf:
                    - $ref: "#/AssistantModel"
                    - type: object
                      required: [total_chats, total_chat_insertion_events, total_chat_copy_events]
                      properties:
                        total_chats: { type: integer }
                        total_chat_insertion_events: { type: integer }
                        total_chat_copy_events: { type: integer }
    assistant_dotcom_chat:
      x-github-name: copilot_dotcom_chat
      type: object
      required: [total_engaged_users, models]
      properties:
        total_engaged_users: *engaged
        models:
          type: array
          items:
            allOf:
              - $ref: "#/AssistantModel"
              - type: object
                required: [total_chats]
                properties:
                  total_chats: { type: integer }
    assistant_dotcom_pull_requests:
      x-github-name: copilot_dotcom_pull_requests
      type: object
      required: [total_engaged_users, repositories]
      properties:
        total_engaged_users: *engaged
        repositories:
          type: array
          items:
            type: object
            required: [total_engaged_users, models]
            properties:
              name: { type: string, description: The repositories that the token cannot see share one item without it. }
              total_engaged_users: *engaged
              models:
                type: array
                items:
                  allOf:
                    - $ref: "#/AssistantModel"
                    - type: object
                      required: [total_pr_summaries_created]
                      properties:
                        total_pr_summaries_created: { type: integer }

AssistantModel:
  type: object
  required: [name, is_custom_model, custom_model_training_date, total_engaged_users]
  properties:
    name: { type: string }
    is_custom_model: { type: boolean }
    custom_model_training_date: { type: [string, "null"], format: date }
    total_engaged_users: *engaged

AssistantCompletionModel:
  allOf:
    - $ref: "#/AssistantModel"
    - type: object
      required: [languages]
      properties:
        languages:
          type: array
          items:
            type: object
            required:
              [
                name,
                total_engaged_users,
                total_code_suggestions,
                total_code_acceptances,
                total_code_lines_suggested,
                total_code_lines_accepted,
              ]
            properties:
              name: { type: string }
              total_engaged_users: *engaged
              total_code_suggestions: { type: integer }
              total_code_acceptances: { type: integer }
              total_code_lines_suggested: { type: integer }
              total_code_lines_accepted: { type: integer }

AssistantActivity:
  type: object
  required: [user, feature]
  properties:
    user: { type: string, description: The login of someone who holds a seat. }
    feature:
      type: string
      enum: [code_completion, ide_chat, web_chat, pull_request_summary]
      description: |
        Decides which other fields belong. At least one of its counts must be above 0.

        - `code_completion` needs `editor` and `language`, and counts `suggestions`, `acceptances`, `lines_suggested`
          and `lines_accepted`.
        - `ide_chat` needs `editor`, and counts `chats`, `insertions` and `copies`.
        - `web_chat` counts `chats`.
        - `pull_request_summary` needs `repository`, and counts `summaries`.
    occurred_at: { type: string, format: date-time, description: "Now by default, and never later." }
    model: { type: string, minLength: 1, maxLength: 100, default: default }
    custom_model_training_date: { type: string, format: date, description: Marks the model as a custom one. }
    editor: &label { type: string, minLength: 1, maxLength: 100 }
    language: *label
    repository: { type: string, description: "One of the organization's, with or without its owner." }
    suggestions: &count { type: integer, minimum: 0, maximum: 1000000 }
    acceptances: *count
    lines_suggested: *count
    lines_accepted: *count
    chats: *count
    insertions: *count
    copies: *count
    summaries: *count
