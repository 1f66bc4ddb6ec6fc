import json

from connect import connect

commit = connect().get_repo("acme/widgets").get_commit("main")
commit.create_status("pending", context="build")
commit.create_status("success", "https://ci.example/1", "Built", "build")
commit.create_status("failure", context="lint")
combined = commit.get_combined_status()

print(json.dumps({
    "history": [status.state for status in commit.get_statuses()],
    "state": combined.state,
    "latest": {status.context: status.state for status in combined.statuses},
}))
