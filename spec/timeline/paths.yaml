/repos/{owner}/{repo}/issues/events:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoIssueEvents
    summary: List the events of a repository's issues
    description: >
      With those of its pull requests. In a private repository, a token gets only the kind that its permissions open.
    tags: [Timeline]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of events, newest first, each with its issue as it is now.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/IssueEventWithIssue" } }
            example:
              - { $ref: "./examples.yaml#/Assigned", issue: { $ref: "../issues/examples.yaml#/Wobble" } }
              - { $ref: "./examples.yaml#/Labeled", issue: { $ref: "../issues/examples.yaml#/Wobble" } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/issues/events/{event_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - name: event_id
      in: path
      required: true
      description: The event's id.
      schema: { type: integer }
      example: 1
  get:
    operationId: getIssueEvent
    summary: Get an issue's event
    tags: [Timeline]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The event, with its issue as it is now.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssueEventWithIssue" }
            example: { $ref: "./examples.yaml#/Labeled", issue: { $ref: "../issues/examples.yaml#/Wobble" } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }

/repos/{owner}/{repo}/issues/{issue_number}/events:
  parameters: &issue
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
  get:
    operationId: listIssueEvents
    summary: List an issue's events
    description: >
      An event is left out if it names a team that the caller may not see, or a commit of another repository that they
      may not read.
    tags: [Timeline]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of events, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/IssueEvent" } }
            example: [{ $ref: "./examples.yaml#/Labeled" }, { $ref: "./examples.yaml#/Assigned" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }

/repos/{owner}/{repo}/issues/{issue_number}/timeline:
  parameters: *issue
  get:
    operationId: listIssueTimeline
    summary: List an issue's timeline
    description: >
      Its events and comments, and the issues and pull requests that name it, if the caller may read them. A pull request
      also has its submitted reviews and its first 250 commits, each at the time when it gained them.
    tags: [Timeline]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of items, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/TimelineItem" } }
            example:
              - { $ref: "./examples.yaml#/Labeled" }
              - { $ref: "./examples.yaml#/Assigned" }
              - $ref: "../issue-comments/examples.yaml#/Question"
                event: commented
                actor: { $ref: "../users/examples.yaml#/Ada" }
              - $ref: "../issue-comments/examples.yaml#/Answer"
                event: commented
                actor: { $ref: "../users/examples.yaml#/Bo" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
