/gists:
  get:
    operationId: listGists
    summary: List your gists
    description: >
      Newest first. The secret ones need the scope or the permission. A caller who is no user gets everyone's public gists.
    tags: [Gists]
    x-source: inferred
    x-access: &read
      tokens: users
      scopes: [gist]
      permissions: { allOf: [{ gists: read }] }
      role: none
      public: true
    parameters: &filters
      - $ref: "./parameters.yaml#/GistsSince"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &gists
        description: A page of gists, without the content of their files.
        content:
          application/json:
            schema: &summaries { type: array, items: { $ref: "./schemas.yaml#/GistSummary" } }
            example: [{ $ref: "./examples.yaml#/Timer" }, { $ref: "./examples.yaml#/OilOfAda" }]
      "422": &invalid { $ref: "../shared/responses.yaml#/ValidationFailed" }
  post:
    operationId: createGist
    summary: Create a gist
    tags: [Gists]
    x-source: inferred
    x-access: &write
      tokens: users
      scopes: [gist]
      permissions: { allOf: [{ gists: write }] }
      role: none
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewGist" }
          example: { description: Time a spin, public: true, files: { time.sh: { content: "time node spin.js\n" } } }
    responses:
      "201":
        description: The gist.
        headers: &location
          Location:
            description: The new record.
            schema:
              { type: string, format: uri, examples: ["https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831"] }
        content: &gistContent
          application/json:
            schema: { $ref: "./schemas.yaml#/Gist" }
            example: { $ref: "./examples.yaml#/FullTimer" }
      "422": *invalid

/gists/public:
  get:
    operationId: listPublicGists
    summary: List everyone's public gists
    description: The most recently updated first.
    tags: [Gists]
    x-source: inferred
    x-access: *read
    parameters: *filters
    responses:
      "200": *gists
      "422": *invalid

/gists/starred:
  get:
    operationId: listStarredGists
    summary: List the gists that you have starred
    description: The newest star first.
    tags: [Gists]
    x-source: inferred
    x-access: &readOwn
      tokens: users
      scopes: [gist]
      permissions: { allOf: [{ gists: read }] }
      role: none
    parameters: *filters
    responses:
      "200": *gists
      "403": &forbidden { $ref: "../shared/responses.yaml#/Forbidden" }

/users/{username}/gists:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: listUserGists
    summary: List a user's gists
    description: Newest first. Only the user, with the scope or the permission, gets the secret ones.
    tags: [Gists]
    x-source: inferred
    x-access: *read
    parameters: *filters
    responses:
      "200":
        description: A page of gists, without the content of their files.
        content:
          application/json:
            schema: *summaries
            example: [{ $ref: "./examples.yaml#/ForkedTimer" }, { $ref: "./examples.yaml#/OilOfBo" }]
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }

/gists/{gist_id}:
  parameters: &gistId
    - $ref: "./parameters.yaml#/GistId"
  get:
    operationId: getGist
    summary: Get a gist
    description: >
      A fork has `fork_of` while its parent exists. If that is secret, only the fork's owner is shown it.
    tags: [Gists]
    x-source: inferred
    x-access: *read
    responses:
      "200": &gist
        description: The gist.
        content: *gistContent
      "404": *notFound
  patch:
    operationId: updateGist
    summary: Edit a gist
    description: >
      Only its owner may. A change to its files makes a revision, and one file must remain. A truncated or Base64
      `content` that is sent back as it came stands for the whole file.
    tags: [Gists]
    x-source: inferred
    x-access: *write
    requestBody: &changes
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/GistChanges" }
          example: { description: Time a spin, files: { time.sh: { content: "time node spin.js\n" } } }
    responses: &updated
      "200": *gist
      "404": *notFound
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": *invalid
  post:
    operationId: updateGistByPost
    summary: Edit a gist, with POST
    description: The same as `PATCH`. gh sends its edits this way.
    tags: [Gists]
    x-source: inferred
    x-access: *write
    requestBody: *changes
    responses: *updated
  delete:
    operationId: deleteGist
    summary: Delete a gist
    description: Only its owner may.
    tags: [Gists]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: "The gist is deleted with its revisions, comments and stars. Its forks stay." }
      "404": *notFound

/gists/{gist_id}/comments:
  parameters: *gistId
  get:
    operationId: listGistComments
    summary: List a gist's comments
    description: Oldest first.
    tags: [Gists]
    x-source: inferred
    x-access: *read
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of comments.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/GistComment" } }
            example: [{ $ref: "./examples.yaml#/Thanks" }, { $ref: "./examples.yaml#/Welcome" }]
      "404": *notFound
  post:
    operationId: createGistComment
    summary: Comment on a gist
    description: Nobody is notified.
    tags: [Gists]
    x-source: inferred
    x-access: *write
    requestBody: &commentText
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/GistCommentText" }
          example: { body: Just what I needed. }
    responses:
      "201":
        description: The comment.
        headers:
          Location:
            description: The new record.
            schema:
              type: string
              format: uri
              examples: ["https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/comments/1"]
        content: &commentContent
          application/json:
            schema: { $ref: "./schemas.yaml#/GistComment" }
            example: { $ref: "./examples.yaml#/Thanks" }
      "404": *notFound
      "422": *invalid

/gists/{gist_id}/comments/{comment_id}:
  parameters:
    - $ref: "./parameters.yaml#/GistId"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
  get:
    operationId: getGistComment
    summary: Get a comment on a gist
    tags: [Gists]
    x-source: inferred
    x-access: *read
    responses:
      "200": &comment
        description: The comment.
        content: *commentContent
      "404": *notFound
  patch:
    operationId: updateGistComment
    summary: Edit a comment on a gist
    description: Only its author may.
    tags: [Gists]
    x-source: inferred
    x-access: *write
    requestBody: *commentText
    responses:
      "200": *comment
      "404": *notFound
      "422": *invalid
  delete:
    operationId: deleteGistComment
    summary: Delete a comment on a gist
    description: Its author may, and so may the gist's owner.
    tags: [Gists]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The comment is deleted. }
      "404": *notFound

/gists/{gist_id}/commits:
  parameters: *gistId
  get:
    operationId: listGistRevisions
    summary: List a gist's revisions
    description: >
      Newest first. They are the commits of its branch, as `git log --first-parent` gives them, up to 10,000.
    tags: [Gists]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of revisions.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/GistRevision" } }
            example: [{ $ref: "./examples.yaml#/SecondRevision" }, { $ref: "./examples.yaml#/FirstRevision" }]
      "404": *notFound

/gists/{gist_id}/forks:
  parameters: *gistId
  get:
    operationId: listGistForks
    summary: List a gist's forks
    description: Newest first. A secret fork is listed only to its owner.
    tags: [Gists]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of forks.
        content:
          application/json:
            schema: *summaries
            example: [{ $ref: "./examples.yaml#/LaterFork" }, { $ref: "./examples.yaml#/ForkedTimer" }]
      "404": *notFound
  post:
    operationId: forkGist
    summary: Fork a gist
    description: >
      The fork has the gist's revisions, and is secret if the gist is. If you have a fork of it already, you get that
      one. You cannot fork your own gist.
    tags: [Gists]
    x-source: inferred
    x-access: *write
    responses:
      "201":
        description: The fork.
        headers: *location
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GistSummary" }
            example: { $ref: "./examples.yaml#/ForkedTimer" }
      "404": *notFound
      "422": *invalid

/gists/{gist_id}/star:
  parameters: *gistId
  get:
    operationId: checkGistStar
    summary: Check whether you have starred a gist
    tags: [Gists]
    x-source: inferred
    x-access: *readOwn
    responses:
      "204": { description: You have starred it. }
      "404": *notFound
  put:
    operationId: starGist
    summary: Star a gist
    tags: [Gists]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: It has your star. }
      "403": *forbidden
      "404": *notFound
  delete:
    operationId: unstarGist
    summary: Take your star from a gist
    tags: [Gists]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: It has no star of yours. }
      "404": *notFound

/gists/{gist_id}/{sha}:
  parameters:
    - $ref: "./parameters.yaml#/GistId"
    - $ref: "./parameters.yaml#/GistVersion"
  get:
    operationId: getGistRevision
    summary: Get a gist as it was at a revision
    tags: [Gists]
    x-source: inferred
    x-access: *read
    responses:
      "200": *gist
      "404": *notFound
