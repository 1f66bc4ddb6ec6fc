import json

from connect import connect

repo = connect(per_page=2).get_repo("acme/vault")
for number in range(1, 6):
    repo.create_issue(f"Step {number}")

print(json.dumps({
    "total": repo.get_issues().totalCount,
    "forwards": [issue.number for issue in repo.get_issues()],
    "backwards": [issue.number for issue in repo.get_issues().reversed],
    "second_page": [issue.number for issue in repo.get_issues().get_page(1)],
}))
