import json
import sys

from connect import BASE_URL
from github import Auth, GithubIntegration, UnknownObjectException

app = json.load(sys.stdin)
integration = GithubIntegration(base_url=BASE_URL, auth=Auth.AppAuth(app["id"], app["private_key"]))
installation = integration.get_repo_installation("acme", "vault")
github = installation.get_github_for_installation()

try:
    other = github.get_repo("globex/lab").full_name
except UnknownObjectException as error:
    other = error.status

print(json.dumps({
    "slug": integration.get_app().slug,
    "installations": [each.id for each in integration.get_installations()],
    "repositories": [repo.full_name for repo in installation.get_repos()],
    "plans": github.get_repo("acme/vault").get_contents("plans.txt").decoded_content.decode(),
    "other": other,
}))
