# The first operation of each kind is written out. The others merge it in with `<<` and say what differs.

# Repositories

/repos/{owner}/{repo}/actions/variables:
  parameters: &repo
    - &owner { $ref: "../shared/parameters.yaml#/Owner" }
    - &repoName { $ref: "../shared/parameters.yaml#/Repo" }
  get: &list
    operationId: listRepoVariables
    summary: List a repository's variables
    tags: [Variables]
    x-source: inferred
    x-access:
      &repoRead { tokens: any, scopes: [repo], permissions: { allOf: [{ actions_variables: read }] }, role: repo-write }
    parameters:
      - $ref: "./parameters.yaml#/VariablesPerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/VariableList" }
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
  post: &create
    operationId: createRepoVariable
    summary: Create a repository's variable
    description: A repository holds up to 500 variables.
    tags: [Variables]
    x-source: inferred
    x-access: &repoWrite { <<: *repoRead, permissions: { allOf: [{ actions_variables: write }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/VariableInput" }
          example: { name: NODE_VERSION, value: "22" }
    responses:
      "201": { $ref: "../shared/responses.yaml#/CreatedEmpty" }
      "409": &exists { $ref: "./responses.yaml#/VariableExists" }

/repos/{owner}/{repo}/actions/variables/{name}:
  parameters:
    - *owner
    - *repoName
    - &name { $ref: "./parameters.yaml#/VariableName" }
  get: &get
    operationId: getRepoVariable
    summary: Get a repository's variable
    tags: [Variables]
    x-source: inferred
    x-access: *repoRead
    responses: { "200": { $ref: "./responses.yaml#/Variable" }, "404": *notFound }
  patch: &update
    operationId: updateRepoVariable
    summary: Change or rename a repository's variable
    tags: [Variables]
    x-source: inferred
    x-access: *repoWrite
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/VariableChanges" }
          example: { value: eu-north }
    responses: { "204": { description: The variable was changed. }, "409": *exists }
  delete: &delete
    operationId: deleteRepoVariable
    summary: Delete a repository's variable
    tags: [Variables]
    x-source: inferred
    x-access: *repoWrite
    responses: { "204": { description: The variable was deleted. }, "404": *notFound }

/repos/{owner}/{repo}/actions/organization-variables:
  parameters: *repo
  get:
    <<: *list
    operationId: listRepoOrgVariables
    summary: List the organization's variables that a repository may use
    description: Decided by each variable's visibility and selection. Empty for a repository that a user owns.

# Environments

/repos/{owner}/{repo}/environments/{environment_name}/variables:
  parameters:
    - *owner
    - *repoName
    - &environment { $ref: "../environments/parameters.yaml#/EnvironmentName" }
  get:
    <<: *list
    operationId: listEnvironmentVariables
    summary: List an environment's variables
    x-access: &environmentRead { <<: *repoRead, permissions: { allOf: [{ environments: read }] } }
  post:
    <<: *create
    operationId: createEnvironmentVariable
    summary: Create an environment's variable
    description: An environment holds up to 100 variables.
    x-access: &environmentWrite { <<: *repoRead, permissions: { allOf: [{ environments: write }] } }

/repos/{owner}/{repo}/environments/{environment_name}/variables/{name}:
  parameters: [*owner, *repoName, *environment, *name]
  get:
    <<: *get
    operationId: getEnvironmentVariable
    summary: Get an environment's variable
    x-access: *environmentRead
  patch:
    <<: *update
    operationId: updateEnvironmentVariable
    summary: Change or rename an environment's variable
    x-access: *environmentWrite
  delete:
    <<: *delete
    operationId: deleteEnvironmentVariable
    summary: Delete an environment's variable
    x-access: *environmentWrite

# Organizations

/orgs/{org}/actions/variables:
  parameters:
    - &org { $ref: "../shared/parameters.yaml#/Org" }
  get:
    <<: *list
    operationId: listOrgVariables
    summary: List an organization's variables
    x-access: &orgRead
      tokens: any
      scopes: ["admin:org"]
      permissions: { allOf: [{ organization_actions_variables: read }] }
      role: org-owner
    responses: { "200": { $ref: "./responses.yaml#/OrgVariableList" }, "404": *notFound }
  post:
    <<: *create
    operationId: createOrgVariable
    summary: Create an organization's variable
    description: >-
      `selected_repository_ids` goes only with the visibility `selected`. An organization holds up to 1,000 variables.
    x-access: &orgWrite { <<: *orgRead, permissions: { allOf: [{ organization_actions_variables: write }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/OrgVariableInput" }
          example: { name: NODE_VERSION, value: "22", visibility: selected, selected_repository_ids: [1, 3] }

/orgs/{org}/actions/variables/{name}:
  parameters: &orgVariable [*org, *name]
  get:
    <<: *get
    operationId: getOrgVariable
    summary: Get an organization's variable
    x-access: *orgRead
    responses: { "200": { $ref: "./responses.yaml#/OrgVariable" }, "404": *notFound }
  patch:
    <<: *update
    operationId: updateOrgVariable
    summary: Change or rename an organization's variable
    description: >-
      `selected_repository_ids` goes only with the visibility `selected`; without it, the selection stays as it is.
      Any other visibility clears the selection.
    x-access: *orgWrite
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/OrgVariableChanges" }
          example: { value: eu-north, selected_repository_ids: [1] }
  delete:
    <<: *delete
    operationId: deleteOrgVariable
    summary: Delete an organization's variable
    x-access: *orgWrite

/orgs/{org}/actions/variables/{name}/repositories:
  parameters: *orgVariable
  get:
    operationId: listOrgVariableRepos
    summary: List the repositories selected for a variable
    description: A private repository needs the `repo` scope.
    tags: [Variables]
    x-source: inferred
    x-access: *orgRead
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "../secrets/responses.yaml#/SelectedRepositories" }
      "409": &notSelected { $ref: "./responses.yaml#/VariableNotSelected" }
  put:
    operationId: setOrgVariableRepos
    summary: Replace the repositories selected for a variable
    description: A selected repository that the caller cannot see stays selected.
    tags: [Variables]
    x-source: inferred
    x-access: *orgWrite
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
    responses: { "204": { description: The selection was replaced. }, "409": *notSelected }

/orgs/{org}/actions/variables/{name}/repositories/{repository_id}:
  parameters:
    - *org
    - *name
    - $ref: "../shared/parameters.yaml#/RepositoryId"
  put: &addSelected
    operationId: addOrgVariableRepo
    summary: Select a repository for a variable
    description: A private repository needs the `repo` scope.
    tags: [Variables]
    x-source: inferred
    x-access: { <<: *orgRead, permissions: { allOf: [{ organization_actions_variables: write }, { metadata: read }] } }
    responses: { "204": { description: The repository is selected. }, "409": *notSelected }
  delete:
    <<: *addSelected
    operationId: removeOrgVariableRepo
    summary: Deselect a repository for a variable
    responses: { "204": { description: The repository is not selected. }, "409": *notSelected }
