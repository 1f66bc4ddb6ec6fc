Default:
  id: 1
  name: Default
  visibility: all
  default: true
  inherited: false
  runners_url: https://forge.example/orgs/acme/actions/runner-groups/1/runners
  hosted_runners_url: https://forge.example/orgs/acme/actions/runner-groups/1/hosted-runners
  allows_public_repositories: false
  restricted_to_workflows: false
  selected_workflows: []
  workflow_restrictions_read_only: false
Training:
  $ref: "#/Default"
  id: 3
  name: Training
  visibility: selected
  default: false
  selected_repositories_url: https://forge.example/orgs/acme/actions/runner-groups/3/repositories
  runners_url: https://forge.example/orgs/acme/actions/runner-groups/3/runners
  hosted_runners_url: https://forge.example/orgs/acme/actions/runner-groups/3/hosted-runners
  allows_public_repositories: true
  restricted_to_workflows: true
  selected_workflows: [acme/widgets/.github/workflows/ci.yml@refs/heads/main]
