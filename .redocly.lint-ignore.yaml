# The public API fixes these paths. They cannot be confused with `.../teams/{team_slug}` and `.../users/{username}`,
# because `role_id` is an integer, which the linter does not consider.
spec/openapi.yaml:
  no-ambiguous-paths:
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1events~1{event_id}"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1events"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1timeline"
    - "#/paths/~1enterprises~1{enterprise}~1enterprise-roles~1{role_id}~1teams"
    - "#/paths/~1enterprises~1{enterprise}~1enterprise-roles~1{role_id}~1users"
    - "#/paths/~1orgs~1{org}~1organization-roles~1teams~1{team_slug}"
    - "#/paths/~1orgs~1{org}~1organization-roles~1users~1{username}"
    # Likewise beside `.../issues/comments/{comment_id}`.
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1comments~1{comment_id}"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1labels"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1lock"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1sub_issues"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1sub_issue"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1parent"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1comments"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1reactions"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1reactions~1{reaction_id}"
    - "#/paths/~1repos~1{owner}~1{repo}~1issues~1comments~1{comment_id}~1reactions"
    # And beside `.../pulls/comments/{comment_id}`.
    - "#/paths/~1repos~1{owner}~1{repo}~1pulls~1comments~1{comment_id}"
    - "#/paths/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1comments"
    - "#/paths/~1repos~1{owner}~1{repo}~1pulls~1comments~1{comment_id}~1reactions~1{reaction_id}"
    - "#/paths/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews"
    - "#/paths/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1requested_reviewers"
    - "#/paths/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews~1{review_id}~1events"
    - "#/paths/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews~1{review_id}~1dismissals"
    # And beside `.../releases/tags/{tag}`.
    - "#/paths/~1repos~1{owner}~1{repo}~1releases~1{release_id}~1assets"
    - "#/paths/~1repos~1{owner}~1{repo}~1releases~1{release_id}~1reactions"
    - "#/paths/~1repos~1{owner}~1{repo}~1releases~1assets~1{asset_id}"
    # And beside `.../rulesets/rule-suites/{rule_suite_id}`.
    - "#/paths/~1orgs~1{org}~1rulesets~1{ruleset_id}~1history"
    - "#/paths/~1repos~1{owner}~1{repo}~1rulesets~1{ruleset_id}~1history"
# The success of a download is a redirect.
spec/migrations/paths.yaml:
  operation-2xx-response:
    - "#/~1orgs~1{org}~1migrations~1{migration_id}~1archive/get/responses"
    - "#/~1user~1migrations~1{migration_id}~1archive/get/responses"
spec/archives/paths.yaml:
  operation-2xx-response:
    - "#/~1repos~1{owner}~1{repo}~1tarball~1{ref}/get/responses"
    - "#/~1repos~1{owner}~1{repo}~1zipball~1{ref}/get/responses"
spec/artifacts/paths.yaml:
  operation-2xx-response:
    - "#/~1repos~1{owner}~1{repo}~1actions~1artifacts~1{artifact_id}~1{archive_format}/get/responses"
spec/run-logs/paths.yaml:
  operation-2xx-response:
    - "#/~1repos~1{owner}~1{repo}~1actions~1jobs~1{job_id}~1logs/get/responses"
    - "#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1logs/get/responses"
    - "#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1attempts~1{attempt_number}~1logs/get/responses"
