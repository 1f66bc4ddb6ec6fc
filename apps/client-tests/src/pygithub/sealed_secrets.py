import json

from connect import connect

github = connect()
org, repo = github.get_organization("acme"), github.get_repo("acme/widgets")
environment = repo.create_environment("staging")

repo.create_secret("DEPLOY_KEY", "für the repository")
repo.create_secret("REGISTRY", "for updates", "dependabot")
repo.create_secret("OLD", "soon gone")
repo.delete_secret("OLD")
environment.create_secret("DATABASE", "for staging")
org.create_secret("SHARED", "for the organization", "selected", [repo])
org.get_secret("SHARED").add_repo(github.get_repo("acme/vault"))

print(json.dumps({
    "repository": [secret.name for secret in repo.get_secrets()],
    "dependabot": [secret.name for secret in repo.get_secrets("dependabot")],
    "environment": [secret.name for secret in environment.get_secrets()],
    "organization": {
        secret.name: sorted(each.name for each in secret.selected_repositories) for secret in org.get_secrets()
    },
}))
