/repos/{owner}/{repo}/branches:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listBranches
    summary: List a repository's branches
    description: By name.
    tags: [Branches]
    x-source: inferred
    x-access: &browse
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "./parameters.yaml#/OnlyProtected"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of branches.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/ShortBranch" } }
            example: [{ $ref: "./examples.yaml#/ShortFaster" }, { $ref: "./examples.yaml#/ShortMain" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/commits/{ref}/branches-where-head:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../contents/parameters.yaml#/CommitRef"
  get:
    operationId: listBranchesWhereHead
    summary: List the branches whose head is a commit
    description: All of them, by name. An unknown commit is 422, and an empty repository 409.
    tags: [Branches]
    x-source: inferred
    x-access: *browse
    responses:
      "200":
        description: The branches.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/HeadBranch" } }
            example:
              - { name: main, commit: { $ref: "./examples.yaml#/ShortMain/commit" }, protected: true }
              - { name: next, commit: { $ref: "./examples.yaml#/ShortMain/commit" }, protected: false }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/branches/{branch}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: getBranch
    summary: Get a branch
    description: The old name of a renamed branch answers 301, until another branch takes it.
    tags: [Branches]
    x-source: inferred
    x-access: *browse
    responses:
      "200":
        description: The branch with its latest commit.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Branch" }
            example: { $ref: "./examples.yaml#/Main" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/branches/{branch}/rename:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  post:
    operationId: renameBranch
    summary: Rename a branch
    description: >
      The branch keeps its protection, and stays the default if it was. The default branch, and one with protection or
      an active ruleset, take an administrator, whose token needs the Administration permission if it has no scopes.
      Rulesets, feeds, webhooks and workflows see the new name created and the old one deleted. Only those who may
      bypass a ruleset can rename a branch out of it. A protection rule with wildcards stays as it is, and a branch
      can leave it only if it allows deletions.
    tags: [Branches]
    x-source: documented
    x-access: { tokens: any, scopes: [public_repo], permissions: { allOf: [{ contents: write }] }, role: repo-write }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [new_name]
            properties:
              new_name: { type: string, minLength: 1, description: Without `refs/heads/`. }
          example: { new_name: trunk }
    responses:
      "201":
        description: The branch under its new name.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Branch" }
            example: { $ref: "./examples.yaml#/Trunk" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/branches/{branch}/protection:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: getBranchProtection
    summary: Get a branch's protection
    description: A branch without any is 404, with the message `Branch not protected`.
    tags: [Branches]
    x-source: inferred
    x-access:
      &read { tokens: any, scopes: [repo], permissions: { allOf: [{ administration: read }] }, role: repo-admin }
    responses:
      "200": &protection
        description: The protection.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/BranchProtection" }
            example: { $ref: "./examples.yaml#/Protection" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: putBranchProtection
    summary: Protect a branch
    description: >
      Replaces the protection, so what the body leaves out is off. Only `required_signatures`, and deployments that were
      required through GraphQL, stay as they were.
    tags: [Branches]
    x-source: inferred
    x-access:
      &write { tokens: any, scopes: [repo], permissions: { allOf: [{ administration: write }] }, role: repo-admin }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/BranchProtectionInput" }
          example:
            required_status_checks: { strict: true, checks: [{ context: ci/build }] }
            enforce_admins: true
            required_pull_request_reviews: { dismiss_stale_reviews: true, required_approving_review_count: 2 }
            restrictions: { users: [bo], teams: [core], apps: [deploy-bot] }
            required_linear_history: true
    responses:
      "200": *protection
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteBranchProtection
    summary: Remove a branch's protection
    description: A pattern's rule that matches the branch then governs it. Such a rule cannot be removed here, which is 422.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The protection was removed. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: getAdminEnforcement
    summary: Check whether protection binds administrators
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &admins
        description: The setting.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/LinkedProtectionSwitch" }
            example: { $ref: "./examples.yaml#/EnforceAdmins" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: enableAdminEnforcement
    summary: Bind administrators to the protection
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "200": *admins
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: disableAdminEnforcement
    summary: Let administrators bypass the protection
    description: The settings for force pushes and deletion still bind them.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The setting is off. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: getRequiredReviews
    summary: Get a branch's required reviews
    description: 404 when reviews are not required.
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &reviews
        description: The requirement.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RequiredReviews" }
            example: { $ref: "./examples.yaml#/Reviews" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateRequiredReviews
    summary: Change a branch's required reviews
    description: Turns the requirement on if it was off. What the body leaves out stays as it is.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RequiredReviewsInput" }
          example: { dismiss_stale_reviews: true, required_approving_review_count: 2 }
    responses:
      "200": *reviews
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteRequiredReviews
    summary: Stop requiring reviews
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: Reviews are not required. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: getRequiredStatusChecks
    summary: Get a branch's required status checks
    description: 404 when status checks are not required.
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &checks
        description: The requirement.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RequiredStatusChecks" }
            example: { $ref: "./examples.yaml#/Checks" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateRequiredStatusChecks
    summary: Change a branch's required status checks
    description: Either of `contexts` and `checks` replaces the whole list. 404 when status checks are not required.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RequiredStatusChecksInput" }
          example: { strict: true, contexts: [ci/build] }
    responses:
      "200": *checks
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteRequiredStatusChecks
    summary: Stop requiring status checks
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: Status checks are not required. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/branches/{branch}/protection/required_signatures:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: getRequiredSignatures
    summary: Check whether a branch requires signed commits
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &signatures
        description: The setting.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/LinkedProtectionSwitch" }
            example: { $ref: "./examples.yaml#/Signatures" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: enableRequiredSignatures
    summary: Require signed commits
    description: The branch must be protected already.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "200": *signatures
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: disableRequiredSignatures
    summary: Stop requiring signed commits
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The setting is off. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: listRequiredContexts
    summary: List the names of a branch's required checks
    description: 404 when status checks are not required.
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &contexts
        description: The whole list.
        content:
          application/json:
            schema: { type: array, items: { type: string } }
            example: [ci/build, ci/lint]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: addRequiredContexts
    summary: Require more checks
    description: Anyone may set a check that is added here. The list holds 500 at most.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RequiredContextsInput" }
          example: { contexts: [ci/lint] }
    responses:
      "200": *contexts
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  put:
    operationId: setRequiredContexts
    summary: Replace the required checks
    description: A check that stays in the list keeps its `app_id`.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RequiredContextsInput" }
          example: { contexts: [ci/build, ci/lint] }
    responses:
      "200": *contexts
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeRequiredContexts
    summary: Stop requiring some checks
    description: A name that is not in the list is ignored.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RequiredContextsInput" }
          example: { contexts: [ci/docs] }
    responses:
      "200": *contexts
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/branches/{branch}/protection/restrictions:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: getPushRestrictions
    summary: Get who may push to a branch
    description: 404 when pushes are not restricted, as for the lists of users, teams and apps. `putBranchProtection` turns that on.
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: Those who may push, if they also have write access.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/BranchRestrictions" }
            example: { $ref: "./examples.yaml#/Protection/restrictions" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deletePushRestrictions
    summary: Let everyone with write access push
    tags: [Branches]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: Pushes are not restricted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: listPushingUsers
    summary: List the users that may push to a branch
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &users
        description: The whole list.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
            example: [{ $ref: "../users/examples.yaml#/Ada" }, { $ref: "../users/examples.yaml#/Bo" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: addPushingUsers
    summary: Let more users push
    description: The list holds 100 at most.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingUsersInput" }
          example: { users: [ada] }
    responses:
      "200": *users
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  put:
    operationId: setPushingUsers
    summary: Replace the users that may push
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingUsersInput" }
          example: { users: [ada, bo] }
    responses:
      "200": *users
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removePushingUsers
    summary: Stop some users from pushing
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingUsersInput" }
          example: { users: [dee] }
    responses:
      "200": *users
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: listPushingTeams
    summary: List the teams that may push to a branch
    description: Members of child teams may push too. Leaves out the teams that the caller may not see.
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &teams
        description: The whole list.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../organizations/schemas.yaml#/Team" } }
            example:
              [{ $ref: "../organizations/examples.yaml#/Core" }, { $ref: "../organizations/examples.yaml#/Docs" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: addPushingTeams
    summary: Let more teams push
    description: The list holds 100 at most.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingTeamsInput" }
          example: { teams: [docs] }
    responses:
      "200": *teams
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  put:
    operationId: setPushingTeams
    summary: Replace the teams that may push
    description: A team that the caller cannot see stays listed.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingTeamsInput" }
          example: { teams: [core, docs] }
    responses:
      "200": *teams
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removePushingTeams
    summary: Stop some teams from pushing
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingTeamsInput" }
          example: { teams: [docs] }
    responses:
      "200": *teams
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/BranchName"
  get:
    operationId: listPushingApps
    summary: List the apps that may push to a branch
    tags: [Branches]
    x-source: inferred
    x-access: *read
    responses:
      "200": &apps
        description: The whole list.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../apps/schemas.yaml#/App" } }
            example: [{ $ref: "../apps/examples.yaml#/DeployBotApp" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: addPushingApps
    summary: Let more apps push
    description: The list holds 100 at most.
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingAppsInput" }
          example: { apps: [deploy-bot] }
    responses:
      "200": *apps
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  put:
    operationId: setPushingApps
    summary: Replace the apps that may push
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingAppsInput" }
          example: { apps: [deploy-bot] }
    responses:
      "200": *apps
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removePushingApps
    summary: Stop some apps from pushing
    tags: [Branches]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PushingAppsInput" }
          example: { apps: [deploy-bot] }
    responses:
      "200": *apps
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
