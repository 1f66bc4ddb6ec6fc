/repos/{owner}/{repo}/codeowners/errors:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listCodeOwnersErrors
    summary: List the errors in a CODEOWNERS file
    description: |
      The file is the first of `.github/CODEOWNERS`, `CODEOWNERS` and `docs/CODEOWNERS` that exists. Without one, or for
      an unknown `ref`, the answer is 404.

      A line has a pattern and then its owners, and `#` starts a comment. The last line that matches a path decides, also
      if it has no owners. Patterns are those of `.gitignore`, without `!`, `[ ]` and a leading `\#`, and `docs/*` does not
      reach into the folders of `docs`. Case matters in patterns, but not in owners.

      | `kind` | Cause | Effect |
      |---|---|---|
      | `Invalid pattern` | Syntax that is not supported, or more than 1,000 characters. | The line is skipped. |
      | `Invalid owner` | It is not `@login`, `@org/team` or an email address. | The line is skipped. |
      | `Unknown owner` | No such user or team has write access, the team is secret, or the address is not verified. | The line counts without that owner. |
      | `Limit exceeded` | The line has over 10,000 characters, or would bring the file above 100,000 rules or 5,000 different owners. | The line is skipped. |
      | `Limit exceeded` | The file is larger than 3 MB. | Nothing has an owner. |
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
        description: Where to read the file, as a branch, a tag or a commit. Without it, the default branch.
        schema: { type: string }
        example: code-owners
    responses:
      "200":
        description: The first 1,000 errors, in the order of the file.
        content:
          application/json:
            schema:
              type: object
              required: [errors]
              properties:
                errors: { type: array, items: { $ref: "./schemas.yaml#/CodeOwnersError" } }
            example:
              errors:
                - line: 2
                  column: 7
                  kind: Invalid owner
                  source: /src/ bo
                  suggestion: null
                  message: "Invalid owner on line 2:\n\n  /src/ bo\n        ^"
                  path: .github/CODEOWNERS
                - line: 3
                  column: 6
                  kind: Unknown owner
                  source: "*.md @cy"
                  suggestion: make sure @cy exists and has write access to the repository
                  message: "Unknown owner on line 3: make sure @cy exists and has write access to the repository\n\n  *.md @cy\n       ^"
                  path: .github/CODEOWNERS
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
