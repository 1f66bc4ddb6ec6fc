/repos/{owner}/{repo}/pulls/{pull_number}/merge:
  parameters: &pull
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
  get:
    operationId: checkPullMerged
    summary: Check whether a pull request is merged
    tags: [Pull requests]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: read }] }
      role: repo-read
      public: true
    responses:
      "204": { description: It is merged. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: mergePull
    summary: Merge a pull request
    description: |
      | Method | The base gains | Author | Committer |
      |---|---|---|---|
      | `merge` | The head's commits and a merge commit | The caller | The server, which signs it |
      | `squash` | One commit | The pull request's author | The server, which signs it |
      | `rebase` | A copy of each commit, 100 at most. Merges and empty commits are dropped. | As before | The caller. Nothing is signed. |

      The base moves as by a push, so the `workflow` scope applies, and webhooks and workflows follow. Its protection and
      rulesets must be met, unless the caller may bypass them. If the base moves meanwhile, the server merges again, five
      times at most. With `web_commit_signoff_required`, a merge or squash commit is signed off by the caller.
    tags: [Pull requests]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: write }] }
      role: repo-write
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/MergeRequest" }
          example: { merge_method: squash }
    responses:
      "200":
        description: It is merged.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/MergeResult" }
            example:
              { sha: 9c4e7a1f3b5d8026e9a7c1f4b3d5e8a02c6f7b19, merged: true, message: Pull Request successfully merged }
      "405":
        description: >
          It is closed, a draft or in conflict, the method is not allowed, the base kept moving, or rules are not met. The
          message names each of those rules.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Error" }
            example:
              message: At least 1 approving review is required by reviewers with write access.
              documentation_url: https://forge.example/docs/
              status: "405"
      "409":
        description: The head is not at `sha`.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Error" }
            example:
              message: Head branch was modified. Review and try the merge again.
              documentation_url: https://forge.example/docs/
              status: "409"
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/pulls/{pull_number}/update-branch:
  parameters: *pull
  put:
    operationId: updatePullBranch
    summary: Update a pull request's branch
    description: >
      Merges the base into the head, with a commit that the server signs. It takes the write role on the head's repository,
      or on the base's if `maintainer_can_modify` is set. The head branch's rules and the `workflow` scope apply as to a
      push. The branch has moved by the time of the answer. It is 422 if the two conflict, or if the head is not behind.
    tags: [Pull requests]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }, { contents: write }] }
      role: repo-read
    requestBody:
      required: false
      content:
        application/json:
          schema:
            type: object
            properties:
              expected_head_sha:
                { type: string, maxLength: 100, description: It is 422 unless the head is at this commit. }
          example: { expected_head_sha: { $ref: "../contents/examples.yaml#/Spin/sha" } }
    responses:
      "202":
        description: The branch is updated.
        content:
          application/json:
            schema:
              type: object
              required: [message, url]
              properties:
                message: { type: string }
                url: { $ref: "../shared/schemas.yaml#/Url" }
            example: { message: Updating pull request branch., url: "https://forge.example/acme/widgets/pull/3" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/ext/repos/{owner}/{repo}/pulls/{pull_number}/auto-merge:
  parameters: *pull
  put:
    operationId: enableAutoMerge
    summary: Enable auto-merge
    description: |
      A background job merges the pull request as soon as nothing blocks it. It merges as the caller, bypasses no rule,
      and may change workflows only if this token may. It is 422 without the repository's `allow_auto_merge`, and for a
      pull request that is `clean` or `unstable`, which you can merge at once.

      It is switched off again if someone without write access pushes to the head, the base is changed, the pull request
      is closed, the caller loses write access, or the merge fails for a reason that waiting does not mend.
    tags: [Pull requests]
    x-source: extension
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }, { contents: write }] }
      role: repo-write
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/MergeRequest" }
          example: { merge_method: squash }
    responses:
      "200":
        description: The pull request.
        content:
          application/json:
            schema: { $ref: "../pulls/schemas.yaml#/PullRequest" }
            example:
              $ref: "../pulls/examples.yaml#/Faster"
              mergeable_state: blocked
              auto_merge:
                enabled_by: { $ref: "../users/examples.yaml#/Ada" }
                merge_method: squash
                commit_title: ""
                commit_message: ""
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }
  delete:
    operationId: disableAutoMerge
    summary: Disable auto-merge
    description: For the pull request's author, or anyone with the write role.
    tags: [Pull requests]
    x-source: extension
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }] }
      role: repo-read
    responses:
      "204": { description: It is off. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
