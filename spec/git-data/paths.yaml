/repos/{owner}/{repo}/git/blobs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: createBlob
    summary: Create a blob
    tags: [Git data]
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
          schema: { $ref: "./schemas.yaml#/NewBlob" }
          example:
            content: "# Widgets\n"
    responses:
      "201":
        description: The blob's id.
        headers:
          Location:
            description: Its URL.
            schema: { type: string, format: uri }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ObjectLink" }
            example: { $ref: "./examples.yaml#/ReadmeLink" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/git/blobs/{file_sha}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/FileSha"
  get:
    operationId: getBlob
    summary: Get a blob
    tags: [Git data]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    responses:
      "200":
        description: The blob.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Blob" }
            example: { $ref: "./examples.yaml#/ReadmeBlob" }
          application/vnd.service.raw:
            schema: { type: string, description: The file's bytes. }
            example: "# Widgets\n"
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/git/trees:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: createTree
    summary: Create a tree
    description: >
      Applies the entries to `base_tree`, or to an empty tree. A folder that loses its last entry disappears. One
      request may touch 10,000 folders. A path with U+FFFD in it may stand for one stored name that is not UTF-8.
    tags: [Git data]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewTree" }
          example:
            base_tree: 5a8d2e6c1f94b07a3d5e8c2b6f1a9d4e7c30b852
            tree:
              - { path: README.md, mode: "100644", type: blob, content: "# Widgets\n" }
    responses:
      "201":
        description: The tree.
        headers:
          Location:
            description: Its URL.
            schema: { type: string, format: uri }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Tree" }
            example: { $ref: "./examples.yaml#/RootTree" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/git/trees/{tree_sha}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/TreeSha"
  get:
    operationId: getTree
    summary: Get a tree
    description: >
      A listing stops, and is `truncated`, at 100,000 entries, 100 levels or 16 million characters of paths.
    tags: [Git data]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/Recursive"
    responses:
      "200":
        description: The tree.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Tree" }
            example: { $ref: "./examples.yaml#/RootTree" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/git/commits:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: createGitCommit
    summary: Create a commit
    description: >
      Stores the commit and moves no ref. A signature that does not verify is stored too, and `verification` says why.
      When a bot sends no `author`, `committer` or `signature`, the server signs the commit, and its address is
      `<id>+<login>@users.noreply.<host>`, with the server's host.
    tags: [Git data]
    x-source: documented
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewGitCommit" }
          example:
            message: Add spin and a readme
            tree: 9c4e1f7a0b35d2c8e6f4a1b7d90c3e5f28a6b4d1
            parents: [3f0c9a1be2d84c57a6b1e09d7c52f4a8813be6d2]
            author: { name: Ada Example, email: ada@example.com, date: "2026-01-01T11:00:00+01:00" }
    responses:
      "201":
        description: The commit.
        headers:
          Location:
            description: Its URL.
            schema: { type: string, format: uri }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GitCommit" }
            example: { $ref: "./examples.yaml#/SpinCommit" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/git/commits/{commit_sha}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/CommitSha"
  get:
    operationId: getGitCommit
    summary: Get a commit object
    tags: [Git data]
    x-source: documented
    x-access: *read
    responses:
      "200":
        description: The commit.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GitCommit" }
            example: { $ref: "./examples.yaml#/SpinCommit" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/git/tags:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: createGitTag
    summary: Create a tag object
    description: >
      Stores an annotated tag and creates no ref: for that, send its id with `refs/tags/NAME`. To sign it, end the message
      with an armored, detached PGP signature of the tag as it would be stored without one.
    tags: [Git data]
    x-source: documented
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewGitTag" }
          example:
            tag: v1.1.0
            message: "Add spin\n"
            object: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
            type: commit
            tagger: { name: Ada Example, email: ada@example.com, date: "2026-01-01T11:00:00+01:00" }
    responses:
      "201":
        description: The tag.
        headers:
          Location:
            description: Its URL.
            schema: { type: string, format: uri }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GitTag" }
            example: { $ref: "./examples.yaml#/SpinTag" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/git/tags/{tag_sha}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/TagSha"
  get:
    operationId: getGitTag
    summary: Get a tag object
    description: >
      Only an annotated tag has one. An old tag without a tagger shows an empty name and address, and the start of 1970.
      A tag of over 1 MiB is cut there, and shows as unsigned.
    tags: [Git data]
    x-source: documented
    x-access: *read
    responses:
      "200":
        description: The tag.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GitTag" }
            example: { $ref: "./examples.yaml#/SpinTag" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/git/refs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: createRef
    summary: Create a ref
    description: >
      A branch or tag cannot be named `HEAD`, with 40 or 64 hexadecimal digits, or with `refs/` in front, and nothing
      can be written or deleted under `refs/pull/`. A branch or tag that already has such a name can be read and deleted. A ref that brings a
      workflow which no branch has needs the `workflow` scope or the Workflows permission.
      A fork may also name a commit on a branch or tag of its parent, if the caller can read the parent.
    tags: [Git data]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewRef" }
          example:
            ref: refs/heads/next
            sha: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
    responses:
      "201":
        description: The ref.
        headers:
          Location:
            description: Its URL.
            schema: { type: string, format: uri }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GitRef" }
            example: { $ref: "./examples.yaml#/NextRef" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/git/ref/{ref}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RefName"
  get:
    operationId: getRef
    summary: Get a ref
    tags: [Git data]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The ref.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GitRef" }
            example: { $ref: "./examples.yaml#/FasterRef" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/git/matching-refs/{ref}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RefPrefix"
  get:
    operationId: listMatchingRefs
    summary: List the refs that start with a prefix
    description: >
      By name.
    tags: [Git data]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/RefsPerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The refs.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/GitRef" } }
            example: [{ $ref: "./examples.yaml#/FasterRef" }, { $ref: "./examples.yaml#/MainRef" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/git/refs/{ref}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getRefByUrl
    summary: Get a ref at its own URL, or list refs
    description: >
      The ref of exactly this name. If there is none, an array of the refs that start so, or 404 if none does.
    tags: [Git data]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/RefPrefix"
      - $ref: "./parameters.yaml#/RefsPerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The ref, or the refs.
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "./schemas.yaml#/GitRef"
                - { type: array, items: { $ref: "./schemas.yaml#/GitRef" } }
            examples:
              ref:
                summary: A whole name
                value: { $ref: "./examples.yaml#/FasterRef" }
              prefix:
                summary: The start of a name
                value: [{ $ref: "./examples.yaml#/FasterRef" }, { $ref: "./examples.yaml#/MainRef" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
  patch:
    operationId: updateRef
    summary: Move a ref
    description: >
      Only to a descendant of its commit, unless `force` is true. An annotated tag counts as what it leads to.
      A fork may also name a commit on a branch or tag of its parent, if the caller can read the parent.
    tags: [Git data]
    x-source: inferred
    x-access: *write
    parameters:
      - $ref: "./parameters.yaml#/RefName"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RefMove" }
          example:
            sha: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
    responses:
      "200":
        description: The ref.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/GitRef" }
            example: { $ref: "./examples.yaml#/FasterRef" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteRef
    summary: Delete a ref
    description: >
      The default branch cannot be deleted.
    tags: [Git data]
    x-source: inferred
    x-access: *write
    parameters:
      - $ref: "./parameters.yaml#/RefName"
    responses:
      "204":
        description: The ref was deleted.
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
