/orgs/{org}/actions/runner-groups:
  parameters:
    - &org { $ref: "../shared/parameters.yaml#/Org" }
  get:
    operationId: listRunnerGroups
    summary: List an organization's runner groups
    tags: [Runner groups]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: ["manage_runners:org"]
      permissions: { allOf: [{ organization_self_hosted_runners: read }] }
      role: org-owner
    parameters:
      - name: visible_to_repository
        in: query
        description: Only the groups that serve the repository of this name, with or without its owner.
        schema: { type: string }
      - &perPage { $ref: "../shared/parameters.yaml#/PerPage" }
      - &page { $ref: "../shared/parameters.yaml#/Page" }
    responses:
      "200":
        description: A page of groups, oldest first.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, runner_groups]
              properties:
                total_count: { type: integer }
                runner_groups: { type: array, items: { $ref: "./schemas.yaml#/RunnerGroup" } }
            example:
              total_count: 2
              runner_groups: [{ $ref: "./examples.yaml#/Default" }, { $ref: "./examples.yaml#/Training" }]
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createRunnerGroup
    summary: Create a runner group
    description: >-
      By default it serves all private repositories and every workflow. `selected_repository_ids` goes only with the
      visibility `selected`.
    tags: [Runner groups]
    x-source: inferred
    x-access: &write { <<: *read, permissions: { allOf: [{ organization_self_hosted_runners: write }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RunnerGroupInput" }
          example: { name: Release, visibility: selected, selected_repository_ids: [1, 3], runners: [2] }
    responses:
      "201": &group
        description: The group.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RunnerGroup" }
            example: { $ref: "./examples.yaml#/Training" }
      "409": &conflict { $ref: "../shared/responses.yaml#/Conflict" }

/orgs/{org}/actions/runner-groups/{runner_group_id}:
  parameters: &inGroup [*org, &groupId { $ref: "./parameters.yaml#/RunnerGroupId" }]
  get: &get
    operationId: getRunnerGroup
    summary: Get a runner group
    tags: [Runner groups]
    x-source: inferred
    x-access: *read
    responses: { "200": *group, "404": *notFound }
  patch:
    operationId: updateRunnerGroup
    summary: Update a runner group
    description: A visibility other than `selected` clears the selection. The default group keeps its name.
    tags: [Runner groups]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RunnerGroupChanges" }
          example:
            name: Training
            restricted_to_workflows: true
            selected_workflows: [acme/widgets/.github/workflows/ci.yml@refs/heads/main]
    responses: { "200": *group, "409": *conflict }
  delete: &change
    operationId: deleteRunnerGroup
    summary: Delete a runner group
    description: Its runners move to the default group, which cannot be deleted.
    tags: [Runner groups]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The group was deleted. }
      "422": &invalid { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/actions/runner-groups/{runner_group_id}/repositories:
  parameters: *inGroup
  get:
    <<: *get
    operationId: listRunnerGroupRepos
    summary: List the repositories selected for a runner group
    description: Empty unless the visibility is `selected`. A private repository needs the `repo` scope.
    parameters: [*perPage, *page]
    responses: { "200": { $ref: "../secrets/responses.yaml#/SelectedRepositories" }, "404": *notFound }
  put:
    <<: *change
    operationId: setRunnerGroupRepos
    summary: Replace the repositories selected for a runner group
    description: >-
      A selected repository that the caller cannot see stays selected. Unless the visibility is `selected`, only an
      empty list is accepted.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [selected_repository_ids]
            properties:
              selected_repository_ids: { $ref: "../secrets/schemas.yaml#/SelectedRepositoryIds" }
          example: { selected_repository_ids: [1, 3] }
    responses: { "204": { description: The selection was replaced. }, "409": *conflict }

/orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}:
  parameters: [*org, *groupId, { $ref: "../shared/parameters.yaml#/RepositoryId" }]
  put: &select
    <<: *change
    operationId: addRunnerGroupRepo
    summary: Select a repository for a runner group
    description: The visibility must be `selected`. A private repository needs the `repo` scope.
    x-access: { <<: *read, permissions: { allOf: [{ organization_self_hosted_runners: write }, { metadata: read }] } }
    responses: { "204": { description: The repository is selected. }, "409": *conflict }
  delete:
    <<: *select
    operationId: removeRunnerGroupRepo
    summary: Deselect a repository for a runner group
    responses: { "204": { description: The repository is not selected. }, "409": *conflict }

/orgs/{org}/actions/runner-groups/{runner_group_id}/runners:
  parameters: *inGroup
  get:
    <<: *get
    operationId: listRunnerGroupRunners
    summary: List a group's runners
    parameters: [*perPage, *page]
    responses: { "200": { $ref: "../runners/responses.yaml#/RunnerList" }, "404": *notFound }
  put:
    <<: *change
    operationId: setRunnerGroupRunners
    summary: Replace a group's runners
    description: Those that are left out move to the default group.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [runners]
            properties: { runners: { $ref: "./schemas.yaml#/RunnerIds" } }
          example: { runners: [2] }
    responses: { "204": { description: The runners were replaced. }, "422": *invalid }

/orgs/{org}/actions/runner-groups/{runner_group_id}/runners/{runner_id}:
  parameters: [*org, *groupId, { $ref: "../runners/parameters.yaml#/RunnerId" }]
  put:
    <<: *change
    operationId: addRunnerGroupRunner
    summary: Move a runner to a group
    description: It leaves the group that it was in.
    responses: { "204": { description: The runner is in the group. }, "404": *notFound }
  delete:
    <<: *change
    operationId: removeRunnerGroupRunner
    summary: Take a runner out of a group
    description: It moves to the default group. A runner of another group is not found.
    responses: { "204": { description: The runner is in the default group. }, "404": *notFound }
