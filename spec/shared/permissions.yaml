# Each fine-grained permission, and what it is held on. `workflow` marks those that a workflow token can have.
actions: { title: Actions, target: repository, workflow: true }
actions_variables: { title: Variables, target: repository }
administration: { title: Administration, target: repository }
checks: { title: Checks, target: repository, workflow: true }
contents: { title: Contents, target: repository, workflow: true }
dependency_bot_secrets: { title: Dependency-bot secrets, target: repository, x-github-name: dependabot_secrets }
deployments: { title: Deployments, target: repository, workflow: true }
discussions: { title: Discussions, target: repository, workflow: true }
environments: { title: Environments, target: repository }
issues: { title: Issues, target: repository, workflow: true }
metadata: { title: Metadata, target: repository, workflow: true }
packages: { title: Packages, target: repository, workflow: true }
pages: { title: Pages, target: repository, workflow: true }
pull_requests: { title: Pull requests, target: repository, workflow: true }
repository_hooks: { title: Webhooks, target: repository }
secrets: { title: Secrets, target: repository }
security_events: { title: Code scanning alerts, target: repository, workflow: true }
statuses: { title: Commit statuses, target: repository, workflow: true }
workflows: { title: Workflows, target: repository }

members: { title: Members, target: organization }
organization_actions_variables: { title: Variables, target: organization }
organization_administration: { title: Administration, target: organization }
organization_assistant_seat_management:
  { title: Assistant Business, target: organization, x-github-name: organization_copilot_seat_management }
organization_custom_org_roles: { title: Custom organization roles, target: organization }
organization_dependency_bot_secrets:
  { title: Organization dependency-bot secrets, target: organization, x-github-name: organization_dependabot_secrets }
organization_events: { title: Events, target: organization }
organization_hooks: { title: Webhooks, target: organization }
organization_personal_access_token_requests: { title: Personal access token requests, target: organization }
organization_secrets: { title: Secrets, target: organization }
organization_self_hosted_runners: { title: Self-hosted runners, target: organization }

email_addresses: { title: Email addresses, target: user }
git_ssh_keys: { title: Git SSH keys, target: user }
gpg_keys: { title: GPG keys, target: user }
plan: { title: Plan, target: user }
profile: { title: Profile, target: user }
starring: { title: Starring, target: user }
watching: { title: Watching, target: user }

enterprise_custom_enterprise_roles: { title: Custom enterprise roles, target: enterprise }
