resource "github_repository_webhook" "gears" {
  repository = github_repository.gears.name
  events     = var.changed ? ["star", "status"] : ["star"]

  configuration {
    url          = "${var.receiver}/repository"
    content_type = "json"
    secret       = "${local.version} signing secret"
  }
}

resource "github_organization_webhook" "acme" {
  events = ["star"]
  active = !var.changed

  configuration {
    url          = "${var.receiver}/organization"
    content_type = "json"
  }
}
