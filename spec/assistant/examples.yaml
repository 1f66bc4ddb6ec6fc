AcmeSubscription:
  seat_breakdown:
    total: 2
    added_this_cycle: 2
    pending_cancellation: 1
    pending_invitation: 0
    active_this_cycle: 1
    inactive_this_cycle: 1
  seat_management_setting: assign_selected
  public_code_suggestions: allow
  ide_chat: enabled
  platform_chat: enabled
  cli: enabled
  plan_type: enterprise

AdaSeat:
  assignee: { $ref: "../users/examples.yaml#/Ada" }
  organization: { $ref: "../organizations/examples.yaml#/Acme" }
  assigning_team: null
  pending_cancellation_date: "2026-02-01"
  last_activity_at: null
  last_activity_editor: null
  plan_type: enterprise
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-05T09:30:00Z"

BoSeat:
  assignee: { $ref: "../users/examples.yaml#/Bo" }
  organization: { $ref: "../organizations/examples.yaml#/Acme" }
  assigning_team: { $ref: "../organizations/examples.yaml#/Core" }
  pending_cancellation_date: null
  last_activity_at: "2026-01-02T16:45:00Z"
  last_activity_editor: neovim
  plan_type: enterprise
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

AcmeDay:
  date: "2026-01-02"
  total_active_users: 1
  total_engaged_users: 1
  assistant_ide_code_completions:
    total_engaged_users: 1
    languages: [{ name: typescript, total_engaged_users: 1 }]
    editors:
      - name: neovim
        total_engaged_users: 1
        models:
          - <<:
              &model { name: default, is_custom_model: false, custom_model_training_date: null, total_engaged_users: 1 }
            languages:
              - name: typescript
                total_engaged_users: 1
                total_code_suggestions: 40
                total_code_acceptances: 12
                total_code_lines_suggested: 95
                total_code_lines_accepted: 30
  assistant_ide_chat:
    total_engaged_users: 1
    editors:
      - name: neovim
        total_engaged_users: 1
        models: [{ <<: *model, total_chats: 6, total_chat_insertion_events: 2, total_chat_copy_events: 1 }]
  assistant_dotcom_chat:
    total_engaged_users: 1
    models: [{ <<: *model, total_chats: 3 }]
  assistant_dotcom_pull_requests:
    total_engaged_users: 1
    repositories:
      - name: acme/widgets
        total_engaged_users: 1
        models: [{ <<: *model, total_pr_summaries_created: 1 }]

QuietDay:
  date: "2026-01-01"
  total_active_users: 1
  total_engaged_users: 1
  assistant_ide_code_completions: { total_engaged_users: 0, languages: [], editors: [] }
  assistant_ide_chat: { total_engaged_users: 0, editors: [] }
  assistant_dotcom_chat: { total_engaged_users: 1, models: [{ <<: *model, total_chats: 2 }] }
  assistant_dotcom_pull_requests: { total_engaged_users: 0, repositories: [] }
