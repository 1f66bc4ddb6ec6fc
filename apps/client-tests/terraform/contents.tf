resource "github_issue_label" "urgent" {
  repository  = github_repository.gears.name
  name        = var.changed ? "very urgent" : "urgent"
  color       = var.changed ? "b60205" : "d93f0b"
  description = "The ${local.version} label"
}

# The default branch is protected against direct changes.
resource "github_branch" "docs" {
  repository = github_repository.gears.name
  branch     = "docs"
}

resource "github_repository_file" "guide" {
  repository     = github_repository.gears.name
  branch         = github_branch.docs.branch
  file           = "docs/guide.md"
  content        = "The ${local.version} guide\n"
  commit_message = "Write the ${local.version} guide"
}
