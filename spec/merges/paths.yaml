/repos/{owner}/{repo}/merges:
  parameters: &parameters
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: mergeBranch
    summary: Merge a branch
    description: |
      Always makes a merge commit, also where a fast-forward would do. The caller is its author. The server is its
      committer, and signs it with the key that `getSigningKey` gives. The result is git's, with renames followed, but `merge`
      attributes in `.gitattributes` have no effect.

      The base moves as by a push: protection, rulesets and the `workflow` scope apply, and webhooks and workflows follow.
      If the base moves during the merge, the server merges again. It answers 409 after five such tries.

      It is 422 if the two have no history in common, or if the result is something that a push could not bring, such as
      a harmful `.gitmodules`. On Linux, a merge for which git needs more than 256 MiB of memory is 400.
    tags: [Branches]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewMerge" }
          example: { base: main, head: feature/faster, commit_message: Make it spin faster }
    responses:
      "201":
        description: The merge commit.
        headers:
          Location:
            description: Its URL.
            schema: { type: string, format: uri }
        content:
          application/json:
            schema: { $ref: "../contents/schemas.yaml#/Commit" }
            example: { $ref: "./examples.yaml#/Merge" }
      "204":
        description: The base has the head already.
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409":
        description: The two conflict, or the base kept moving.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Error" }
            example: { message: Merge conflict, documentation_url: "https://forge.example/docs/", status: "409" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/merge-upstream:
  parameters: *parameters
  post:
    operationId: mergeUpstream
    summary: Sync a fork's branch with its parent
    description: |
      Brings in the parent's branch of the same name or, if there is none, its default branch. The branch is
      fast-forwarded if it can be, and otherwise gets a commit as from `mergeBranch`, whose rules apply either way. The
      fork gains nothing else of the parent's.

      The caller's token must be able to read the parent, or the answer is 403. It is 422 for a repository that is no
      fork, and for changed workflows without the `workflow` scope or the Workflows permission.

      A locked branch can be synced if its protection has `allow_fork_syncing`. So can one under a ruleset's `update`
      rule that has `update_allows_fetch_and_merge`.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [branch]
            properties:
              branch: { type: string, description: A branch of the fork. }
          example: { branch: main }
    responses:
      "200":
        description: What was done.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ForkSync" }
            example:
              message: Successfully fetched and fast-forwarded from upstream acme:main.
              merge_type: fast-forward
              base_branch: acme:main
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409":
        description: The two conflict, or the branch kept moving.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Error" }
            example:
              { message: There are merge conflicts, documentation_url: "https://forge.example/docs/", status: "409" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }
