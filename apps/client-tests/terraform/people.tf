resource "github_membership" "cy" {
  username = "cy"
  role     = var.changed ? "admin" : "member"
}

resource "github_team" "platform" {
  name        = "Platform"
  description = "The ${local.version} platform team"
  privacy     = "closed"
}

resource "github_team" "on_call" {
  name           = var.changed ? "Pager" : "On call"
  privacy        = "closed"
  parent_team_id = github_team.platform.id
}

resource "github_team_membership" "bo" {
  team_id  = github_team.platform.id
  username = "bo"
  role     = var.changed ? "maintainer" : "member"
}

resource "github_team_members" "on_call" {
  team_id = github_team.on_call.id

  members {
    username = "dee"
    role     = var.changed ? "maintainer" : "member"
  }
}

resource "github_team_repository" "platform" {
  team_id    = github_team.platform.id
  repository = github_repository.gears.name
  permission = var.changed ? "maintain" : "push"
}

resource "github_repository_collaborator" "cy" {
  repository = "vault"
  username   = "cy"
  permission = var.changed ? "admin" : "triage"
}
