resource "github_actions_organization_permissions" "acme" {
  enabled_repositories = "selected"
  allowed_actions      = "all"

  enabled_repositories_config {
    # 1 is acme/widgets.
    repository_ids = concat([github_repository.gears.repo_id], var.changed ? [1] : [])
  }
}

resource "github_actions_repository_permissions" "gears" {
  repository      = github_repository.gears.name
  allowed_actions = "selected"

  allowed_actions_config {
    github_owned_allowed = true
    patterns_allowed     = ["globex/${local.version}@*"]
  }

  depends_on = [github_actions_organization_permissions.acme]
}

resource "github_actions_runner_group" "builders" {
  name                       = "${local.version} builders"
  visibility                 = "selected"
  selected_repository_ids    = [github_repository.gears.repo_id]
  allows_public_repositories = !var.changed
}
