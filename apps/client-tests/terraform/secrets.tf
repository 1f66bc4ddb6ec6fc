resource "github_actions_organization_secret" "key" {
  secret_name             = "KEY"
  plaintext_value         = "${local.version} organization secret"
  visibility              = "selected"
  selected_repository_ids = [github_repository.gears.repo_id]
}

resource "github_actions_secret" "key" {
  repository      = github_repository.gears.name
  secret_name     = "KEY"
  plaintext_value = "${local.version} repository secret"
}

resource "github_actions_environment_secret" "key" {
  repository      = github_repository.gears.name
  environment     = github_repository_environment.production.environment
  secret_name     = "KEY"
  plaintext_value = "${local.version} environment secret"
}

resource "github_dependabot_organization_secret" "key" {
  secret_name             = "KEY"
  plaintext_value         = "${local.version} organization dependabot secret"
  visibility              = "selected"
  selected_repository_ids = [github_repository.gears.repo_id]
}

resource "github_dependabot_secret" "key" {
  repository      = github_repository.gears.name
  secret_name     = "KEY"
  plaintext_value = "${local.version} repository dependabot secret"
}

resource "github_actions_organization_variable" "stage" {
  variable_name           = "STAGE"
  value                   = local.version
  visibility              = "selected"
  selected_repository_ids = [github_repository.gears.repo_id]
}

resource "github_actions_variable" "stage" {
  repository    = github_repository.gears.name
  variable_name = "STAGE"
  value         = local.version
}

resource "github_actions_environment_variable" "stage" {
  repository    = github_repository.gears.name
  environment   = github_repository_environment.production.environment
  variable_name = "STAGE"
  value         = local.version
}
