resource "github_repository_webhook" "gears" {
  repository = github_repository.gears.name
  events     = var.changed ? ["star", "status"] : ["star"]

  configuration {
    url          = var.receiver
    content_type = "json"
    secret       = "${local.version} signing secret"
  }
}
