Baseline:
  id: 1
  target_type: organization
  name: Baseline
  description: What every repository needs
  advanced_security: disabled
  code_security: not_set
  secret_protection: enabled
  dependency_graph: enabled
  dependency_graph_autosubmit_action: disabled
  dependency_graph_autosubmit_action_options: { labeled_runners: false }
  dependency_bot_alerts: enabled
  dependency_bot_security_updates: disabled
  code_scanning_options: null
  code_scanning_default_setup: disabled
  code_scanning_default_setup_options: null
  code_scanning_delegated_alert_dismissal: not_set
  secret_scanning: enabled
  secret_scanning_push_protection: disabled
  secret_scanning_delegated_bypass: disabled
  secret_scanning_delegated_bypass_options: { reviewers: [] }
  secret_scanning_validity_checks: disabled
  secret_scanning_non_provider_patterns: disabled
  secret_scanning_generic_secrets: disabled
  secret_scanning_delegated_alert_dismissal: not_set
  private_vulnerability_reporting: disabled
  enforcement: enforced
  url: https://forge.example/orgs/acme/code-security/configurations/1
  html_url: https://forge.example/organizations/acme/settings/security_products/configurations/1
  created_at: "2026-01-02T09:00:00Z"
  updated_at: "2026-01-02T09:00:00Z"

Strict:
  $ref: "#/Baseline"
  id: 2
  name: Strict
  description: For code that handles payments
  secret_scanning_push_protection: enabled
  url: https://forge.example/orgs/acme/code-security/configurations/2
  html_url: https://forge.example/organizations/acme/settings/security_products/configurations/2

BaselineForAll:
  default_for_new_repos: all
  configuration: { $ref: "#/Baseline" }
