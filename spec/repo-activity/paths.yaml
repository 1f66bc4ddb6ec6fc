/repos/{owner}/{repo}/activity:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoActivity
    summary: List a repository's activity
    description: |
      Each time that someone created, moved or deleted a branch, with git or through the API. A rename is a creation and
      a deletion. Tags are not listed, nor are the branches that a seed, a fork or an import starts with.

      What happened while the repository was not public is shown only to those who have access to it, also after it
      becomes public: an old commit's id would lead others to what a force-push has removed.
    tags: [Repositories]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    parameters:
      - name: ref
        in: query
        description: Only this branch, as `main` or `refs/heads/main`.
        schema: { type: string }
      - name: actor
        in: query
        description: Only what the account with this login did.
        schema: { type: string }
      - name: time_period
        in: query
        description: Only the last 1, 7, 30, 90 or 365 days.
        schema: { type: string, enum: [day, week, month, quarter, year] }
      - name: activity_type
        in: query
        description: Only this type.
        schema: { $ref: "./schemas.yaml#/RepoActivityType" }
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../code-security/parameters.yaml#/BeforeCursor"
      - $ref: "../code-security/parameters.yaml#/AfterCursor"
    responses:
      "200":
        description: A page of activity, newest first by default.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RepoActivity" } }
            example:
              - id: 2
                node_id: PSH_kwABAg
                before: 3f8a1c5e9b2d4f6071a3c5e7092b4d6f8a1c3e50
                after: 7b2e4d6f8091a3c5e7f9b1d3f5a7c9e0b2d4f6a8
                ref: refs/heads/main
                timestamp: "2026-01-01T12:00:00Z"
                activity_type: push
                actor: { $ref: "../users/examples.yaml#/Bo" }
              - id: 1
                node_id: PSH_kwABAQ
                before: "0000000000000000000000000000000000000000"
                after: 3f8a1c5e9b2d4f6071a3c5e7092b4d6f8a1c3e50
                ref: refs/heads/main
                timestamp: "2026-01-01T11:30:00Z"
                activity_type: branch_creation
                actor: { $ref: "../users/examples.yaml#/Ada" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
