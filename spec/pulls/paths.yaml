/repos/{owner}/{repo}/pulls:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listPulls
    summary: List a repository's pull requests
    description: A push shows here once its background job has run, or the pull request itself was read.
    tags: [Pull requests]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - name: state
        in: query
        description: Only those in this state. A merged one is closed.
        schema: { type: string, enum: [open, closed, all], default: open }
      - name: head
        in: query
        description: "`OWNER:BRANCH`. As on GitHub, a value without the owner filters nothing."
        schema: { type: string }
      - name: base
        in: query
        description: The base branch.
        schema: { type: string }
      - name: sort
        in: query
        description: >
          `popularity` is the number of comments. `long-running` is as `created`, but keeps only those that were opened
          more than 30 days ago and updated since then.
        schema: { type: string, enum: [created, updated, popularity, long-running], default: created }
      - name: direction
        in: query
        description: By default `desc` for `created`, and `asc` for the other sorts.
        schema: { type: string, enum: [asc, desc] }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of pull requests.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SimplePullRequest" } }
            example: [{ $ref: "./examples.yaml#/SimpleQuieter" }, { $ref: "./examples.yaml#/SimpleFaster" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createPull
    summary: Open a pull request
    description: >
      Anyone who can read the repository may open one. The head's commits become readable in this repository, so a head
      in another private repository takes the write role there. It is refused if an open pull request has the same two
      branches, or if the head adds no commit. `mergeable` is null until a background job has made the test merge.
      A workflow's token needs the setting `can_approve_pull_request_reviews`.
    tags: [Pull requests]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }] }
      role: repo-read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewPullRequest" }
          example: { title: Spin faster, body: "Fixes #2.", head: feature/faster, base: main }
    responses:
      "201":
        description: The pull request.
        headers:
          Location:
            description: The new record.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/pulls/3"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/PullRequest" }
            example:
              $ref: "./examples.yaml#/Faster"
              mergeable: null
              rebaseable: null
              mergeable_state: unknown
              merge_commit_sha: null
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/pulls/{pull_number}:
  parameters: &pull
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/PullNumber"
  get:
    operationId: getPull
    summary: Get a pull request
    description: >
      It shows the effect of every push that has been answered. The `diff` and `patch` media types give the same text as
      `diff_url` and `patch_url`, within the limits of a comparison.
    tags: [Pull requests]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ pull_requests: read }, { contents: read }] }
      role: repo-read
      public: true
    responses:
      "200":
        description: The pull request.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/PullRequest" }
            example: { $ref: "./examples.yaml#/Faster" }
          application/vnd.service.diff:
            schema: { type: string }
            example: { $ref: "../contents/examples.yaml#/SpinDiff" }
          application/vnd.service.patch:
            schema: { type: string }
            example: { $ref: "../contents/examples.yaml#/SpinPatch" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }
  patch:
    operationId: updatePull
    summary: Update a pull request
    description: >
      The author may change everything. Anyone else needs the triage role to close or reopen, and the write role for the
      rest. It cannot be reopened once it is merged, if either branch is gone, or if the head was force-pushed since it
      was closed. Labels, assignees and the milestone are set through its issue.
    tags: [Pull requests]
    x-source: inferred
    x-access: *write
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PullRequestChanges" }
          example: { title: Spin twice as fast }
    responses:
      "200":
        description: The pull request.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/PullRequest" }
            example: { $ref: "./examples.yaml#/Faster", title: Spin twice as fast }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/pulls/{pull_number}/files:
  parameters: *pull
  get:
    operationId: listPullFiles
    summary: List a pull request's files
    description: The first 3,000 files that the head has changed since the merge base.
    tags: [Pull requests]
    x-source: inferred
    x-access: *read
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of files.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../contents/schemas.yaml#/ChangedFile" } }
            example: { $ref: "../contents/examples.yaml#/SpinWithFiles/files" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/pulls/{pull_number}/commits:
  parameters: *pull
  get:
    operationId: listPullCommits
    summary: List a pull request's commits
    description: The first 250, oldest first.
    tags: [Pull requests]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of commits.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../contents/schemas.yaml#/Commit" } }
            example: [{ $ref: "../contents/examples.yaml#/Spin" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/repos/{owner}/{repo}/pulls/{pull_number}/draft:
  parameters: *pull
  put:
    operationId: convertPullToDraft
    summary: Convert a pull request to a draft
    description: For its author, or anyone with the write role. It must be open.
    tags: [Pull requests]
    x-source: extension
    x-access: *write
    responses:
      "200":
        description: The pull request.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/PullRequest" }
            example: { $ref: "./examples.yaml#/Faster", draft: true, mergeable_state: draft }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: markPullReady
    summary: Mark a draft as ready for review
    description: For its author, or anyone with the write role. It must be open.
    tags: [Pull requests]
    x-source: extension
    x-access: *write
    responses:
      "200":
        description: The pull request.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/PullRequest" }
            example: { $ref: "./examples.yaml#/Faster" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/commits/{ref}/pulls:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../contents/parameters.yaml#/CommitRef"
  get:
    operationId: listCommitPulls
    summary: List a commit's pull requests
    description: >
      The merged pull requests that brought the commit or made it. Open ones count too, until one has brought it to the
      default branch. A pull request is found by its head and its first 1,000 commits.
    tags: [Pull requests]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of pull requests, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SimplePullRequest" } }
            example: [{ $ref: "./examples.yaml#/SimpleFaster" }]
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
