resource "github_organization_ruleset" "releases" {
  name        = "Releases"
  target      = "branch"
  enforcement = var.changed ? "evaluate" : "active"

  conditions {
    ref_name {
      include = ["refs/heads/release/*"]
      exclude = []
    }
    repository_name {
      include = [github_repository.gears.name]
      exclude = []
    }
  }

  bypass_actors {
    actor_id    = github_team.platform.id
    actor_type  = "Team"
    bypass_mode = "always"
  }

  rules {
    creation         = true
    deletion         = true
    non_fast_forward = var.changed

    pull_request {
      required_approving_review_count = var.changed ? 2 : 1
    }

    required_status_checks {
      required_check {
        context = "ci/build"
      }
    }

    commit_message_pattern {
      operator = "starts_with"
      pattern  = "Release"
    }
  }
}

resource "github_repository_ruleset" "stable" {
  repository  = github_repository.gears.name
  name        = "Stable"
  target      = "branch"
  enforcement = "active"

  conditions {
    ref_name {
      include = ["refs/heads/stable"]
      exclude = []
    }
  }

  bypass_actors {
    actor_id    = 5
    actor_type  = "RepositoryRole"
    bypass_mode = var.changed ? "always" : "pull_request"
  }

  rules {
    update   = true
    deletion = var.changed

    pull_request {
      dismiss_stale_reviews_on_push     = true
      require_code_owner_review         = var.changed
      require_last_push_approval        = true
      required_approving_review_count   = 1
      required_review_thread_resolution = true
    }
  }
}

resource "github_branch_protection_v3" "main" {
  repository             = github_repository.gears.name
  branch                 = "main"
  enforce_admins         = true
  require_signed_commits = !var.changed

  required_status_checks {
    strict = true
    # The provider reads both lists back, and would plan to empty one that is left out. 1 is the app deploy-bot.
    contexts = ["ci/${local.version}", "deploy"]
    checks   = ["ci/${local.version}", "deploy:1"]
  }

  dynamic "required_pull_request_reviews" {
    for_each = var.changed ? [] : [1]
    content {
      dismiss_stale_reviews = true
      dismissal_teams       = [github_team.platform.slug]
    }
  }

  restrictions {
    teams = [github_team.platform.slug]
  }

  depends_on = [github_team_repository.platform]
}

resource "github_branch_protection" "hotfixes" {
  repository_id                   = github_repository.gears.name
  pattern                         = var.changed ? "hotfix/**/*" : "hotfix/*"
  enforce_admins                  = true
  allows_deletions                = var.changed
  blocks_creations                = !var.changed
  required_linear_history         = true
  require_conversation_resolution = true
  push_restrictions               = var.changed ? [] : ["/bo", github_team.platform.node_id, data.github_app.deploy.node_id]
  force_push_bypassers            = var.changed ? [] : ["/bo"]

  required_pull_request_reviews {
    required_approving_review_count = var.changed ? 2 : 1
    require_last_push_approval      = true
    restrict_dismissals             = true
    dismissal_restrictions          = ["acme/platform"]
    pull_request_bypassers          = ["/bo"]
  }

  dynamic "required_status_checks" {
    for_each = var.changed ? [1] : []
    content {
      strict   = true
      contexts = ["ci/build"]
    }
  }
}

data "github_app" "deploy" {
  slug = "deploy-bot"
}
