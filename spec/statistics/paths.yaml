/repos/{owner}/{repo}/stats/code_frequency:
  parameters: &repo
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getCodeFrequency
    summary: Get the lines added and deleted each week
    description: It is 422 for a history of 10,000 commits or more, and for one whose diffs are more than git can count.
    tags: [Statistics]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ metadata: read }] }
      role: repo-read
      public: true
    responses:
      "200":
        description: Each week from the first commit until now, as its start, the lines added, and the lines deleted as a negative number.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Counts" } }
            example: [[1766275200, 120, -8], [1766880000, 14, -3]]
      "202": &computing
        description: A job is reading the history. Ask again shortly.
        content:
          application/json: { schema: { $ref: "../shared/schemas.yaml#/Empty" }, example: {} }
      "204": &empty { description: The default branch does not exist yet. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/stats/commit_activity:
  parameters: *repo
  get:
    operationId: getCommitActivity
    summary: Get the last year's commits by day
    tags: [Statistics]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The last 52 weeks, ending with this one.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/WeekOfCommits" } }
            example:
              - { week: 1766275200, total: 4, days: [0, 0, 3, 1, 0, 0, 0] }
              - { week: 1766880000, total: 3, days: [0, 1, 0, 0, 2, 0, 0] }
      "202": *computing
      "204": *empty
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/stats/contributors:
  parameters: *repo
  get:
    operationId: getContributorStatistics
    summary: Get each contributor's commits and lines by week
    description: >
      The 100 accounts with the most commits. Empty commits are left out, and so are addresses that belong to no account.
      Where the code frequency is 422, all counts of lines are 0.
    tags: [Statistics]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The contributors, with the most commits last.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/ContributorStatistics" } }
            example:
              - author: { $ref: "../users/examples.yaml#/Bo" }
                total: 1
                weeks: [{ w: 1766880000, a: 5, d: 0, c: 1 }]
              - author: { $ref: "../users/examples.yaml#/Ada" }
                total: 2
                weeks: [{ w: 1766880000, a: 9, d: 3, c: 2 }]
      "202": *computing
      "204": *empty
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/stats/participation:
  parameters: *repo
  get:
    operationId: getParticipation
    summary: Get the weekly commits of the owner and of everyone
    description: >
      Here a week is seven days, and the last one ends with today. `all` includes the owner. A repository without commits
      has only zeros.
    tags: [Statistics]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The commits of the last 52 weeks, oldest first.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Participation" }
            example: { all: [0, 4, 3], owner: [0, 1, 2] }
      "202": *computing
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/stats/punch_card:
  parameters: *repo
  get:
    operationId: getPunchCard
    summary: Get the commits by weekday and hour
    description: Each commit counts in its author's time zone.
    tags: [Statistics]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The 168 hours of the week, each as its day (0 is Sunday), its hour and its commits.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Counts" } }
            example: [[0, 0, 0], [0, 1, 2], [0, 2, 1]]
      "202": *computing
      "204": *empty
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }
