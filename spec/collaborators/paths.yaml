/repos/{owner}/{repo}/collaborators:
  get:
    operationId: listCollaborators
    summary: List a repository's collaborators
    description: >
      Each user with the highest role that ownership, the organization, a team or a direct grant gives them, oldest
      account first.
    tags: [Collaborators]
    x-source: inferred
    x-access:
      &read { tokens: any, scopes: [public_repo], permissions: { allOf: [{ metadata: read }] }, role: repo-write }
    parameters:
      - $ref: "../shared/parameters.yaml#/Owner"
      - $ref: "../shared/parameters.yaml#/Repo"
      - name: affiliation
        in: query
        description: >
          `direct` keeps those who were added by name, and a user who owns the repository. `outside` keeps those who
          were added by name and are not members of the organization.
        schema: { type: string, enum: [outside, direct, all], default: all }
      - name: permission
        in: query
        description: Only those who have this role or a higher one.
        schema: { $ref: "./schemas.yaml#/CollaboratorRole" }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of collaborators.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Collaborator" } }
            example:
              [{ $ref: "./examples.yaml#/Ada" }, { $ref: "./examples.yaml#/Bo" }, { $ref: "./examples.yaml#/Dee" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/collaborators/{username}:
  parameters: &collaborator
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: checkCollaborator
    summary: Check whether a user is a collaborator
    description: A role from any source counts. The answer is 404 for a user who has none.
    tags: [Collaborators]
    x-source: inferred
    x-access: *read
    responses:
      "204": { description: The user has a role on the repository. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: addCollaborator
    summary: Add a collaborator, or change their role
    description: >
      By default the role holds at once. With the setting `collaborator_invitations`, a user who is neither a
      collaborator nor a member of the organization is invited, and has no access until they accept. Inviting them again
      changes the role, or replaces an invitation that has expired. Adding the owner, an organization or a bot is 422.
    tags: [Collaborators]
    x-source: inferred
    x-access: &administer
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/CollaboratorGrant" }
          example: { permission: maintain }
    responses:
      "201": &invitation
        description: The invitation.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepositoryInvitation" }
            example: { $ref: "./examples.yaml#/Invitation" }
      "204": { description: The user has the role. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeCollaborator
    summary: Remove a collaborator
    description: >
      Takes away the direct grant; a role from the organization or a team remains. A user who is left without a role on
      a private repository also loses their star and subscription. Users may remove themselves. The answer is 204 even
      if there was no direct grant. An invitation to the user is cancelled, and so are those that a removed collaborator sent.
    tags: [Collaborators]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
      orSelf: true
      whenArchived: true
    responses:
      "204": { description: The user has no direct grant. }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/repos/{owner}/{repo}/collaborators/{username}/permission:
  parameters: *collaborator
  get:
    operationId: getCollaboratorPermission
    summary: Get a user's role on a repository
    description: A user who was given no role has `read` on a public repository and `none` on a private one.
    tags: [Collaborators]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The user's highest role.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CollaboratorPermission" }
            example: { permission: write, role_name: write, user: { $ref: "./examples.yaml#/Bo" } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/invitations:
  get:
    operationId: listRepoInvitations
    summary: List a repository's invitations
    description: Oldest first, with those that have expired. Only the setting `collaborator_invitations` leads to any.
    tags: [Collaborators]
    x-source: inferred
    x-access:
      tokens: any
      scopes: ["repo:invite", public_repo]
      permissions: { allOf: [{ administration: read }] }
      role: repo-admin
    parameters:
      - $ref: "../shared/parameters.yaml#/Owner"
      - $ref: "../shared/parameters.yaml#/Repo"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &invitations
        description: A page of invitations.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RepositoryInvitation" } }
            example: [{ $ref: "./examples.yaml#/Invitation" }, { $ref: "./examples.yaml#/SecondInvitation" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/invitations/{invitation_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RepoInvitationId"
  patch:
    operationId: updateRepoInvitation
    summary: Change the role that an invitation offers
    tags: [Collaborators]
    x-source: inferred
    x-access: *administer
    requestBody:
      content:
        application/json:
          schema: { type: object, properties: { permissions: { $ref: "./schemas.yaml#/InvitedRole" } } }
          example: { permissions: maintain }
    responses:
      "200": *invitation
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: cancelRepoInvitation
    summary: Cancel an invitation to a repository
    tags: [Collaborators]
    x-source: inferred
    x-access:
      tokens: any
      scopes: ["repo:invite", public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
      whenArchived: true
    responses:
      "204": { description: The invitation was cancelled. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/repository_invitations:
  get:
    operationId: listOwnRepoInvitations
    summary: List your invitations to repositories
    description: >
      Oldest first, without those that have expired. The scope `public_repo` covers only public repositories, and an
      app's user token only those that the app is installed on.
    tags: [Collaborators]
    x-source: inferred
    x-access:
      tokens: [classic, oauth, app-user]
      scopes: ["repo:invite", public_repo]
      permissions: { allOf: [{ administration: read }] }
      role: none
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": *invitations
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/user/repository_invitations/{invitation_id}:
  parameters:
    - $ref: "./parameters.yaml#/RepoInvitationId"
  patch:
    operationId: acceptRepoInvitation
    summary: Accept an invitation to a repository
    description: An invitation expires after 7 days, and accepting it is then 409.
    tags: [Collaborators]
    x-source: inferred
    x-access: &answer
      tokens: [classic, oauth, app-user]
      scopes: ["repo:invite", public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: none
    responses:
      "204": { description: You are a collaborator. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
  delete:
    operationId: declineRepoInvitation
    summary: Decline an invitation to a repository
    tags: [Collaborators]
    x-source: inferred
    x-access: *answer
    responses:
      "204": { description: The invitation was declined. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
