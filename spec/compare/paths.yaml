/repos/{owner}/{repo}/compare/{basehead}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - name: basehead
      in: path
      required: true
      description: >
        `BASE...HEAD`. Each side is a branch, a tag or a commit's SHA. For one in another repository of the same fork
        network, write `OWNER:REF` or `OWNER:REPO:REF`.
      x-multi-segment: true
      schema: { type: string }
      example: main...feature/faster
  get:
    operationId: compareCommits
    summary: Compare two commits
    description: |
      Lists the commits that the head has and the base lacks, oldest first, and the files that the head has changed since
      their merge base. It needs git on the server.

      Only `commits` is paged. With neither `page` nor `per_page`, it holds the newest 250. The first page has the first
      300 `files`, and later pages have none.

      Each side is looked for only in the repository that it names, which the caller must be able to read. So a commit
      that only a fork has needs `OWNER:` before its SHA. The URLs of `commits` and `files` lead to the head's repository.
      Two commits without a common ancestor are 404.

      The `diff` media type gives what `git diff BASE...HEAD` prints, and `patch` what `git format-patch BASE..HEAD`
      prints. These and `files` have the same limits as for one commit.
    tags: [Contents]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    parameters:
      - name: per_page
        in: query
        description: The number of commits on a page.
        schema: { type: integer, default: 250, x-page-limit: 250 }
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The comparison.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Comparison" }
            example: { $ref: "./examples.yaml#/OneAhead" }
          application/vnd.service.diff:
            schema: { type: string }
            example: { $ref: "../contents/examples.yaml#/SpinDiff" }
          application/vnd.service.patch:
            schema: { type: string }
            example: { $ref: "../contents/examples.yaml#/SpinPatch" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }
