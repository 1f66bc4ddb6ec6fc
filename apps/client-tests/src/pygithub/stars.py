import json

from connect import connect

github = connect("bo-classic")
user, repo = github.get_user(), github.get_repo("acme/widgets")


def state():
    return {
        "has": user.has_in_starred(repo),
        "starred": [each.full_name for each in user.get_starred()],
        "stargazers": [star.user.login for star in repo.get_stargazers_with_dates() if star.starred_at],
        "count": github.get_repo("acme/widgets").stargazers_count,
    }


user.add_to_starred(repo)
starred = state()
user.remove_from_starred(repo)
print(json.dumps([starred, state()]))
