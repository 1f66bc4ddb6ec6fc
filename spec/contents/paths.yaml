/repos/{owner}/{repo}/contents/{path}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/ContentPath"
  get:
    operationId: getContent
    summary: Get a file or a folder
    description: >
      A folder lists its first 1,000 entries. A symbolic link to a file in the repository answers as that file. A file
      over 1 MiB has an empty `content`, so ask for the raw media type. With the object media type, a folder is an
      object with `entries`. The `encoding` of a file over 1 MiB is `none`. A submodule has the type `submodule`. In a
      folder's listing it has the type `file`, and is the only such entry whose `download_url` is null.
    tags: [Contents]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "./parameters.yaml#/ContentRef"
    responses:
      "200":
        description: The file, or the folder's entries.
        content:
          application/json:
            schema:
              {
                oneOf:
                  [{ $ref: "./schemas.yaml#/Content" }, { type: array, items: { $ref: "./schemas.yaml#/Content" } }],
              }
            examples:
              file:
                summary: A file
                value: { $ref: "./examples.yaml#/Readme" }
              folder:
                summary: A folder
                value: [{ $ref: "./examples.yaml#/LicenseEntry" }, { $ref: "./examples.yaml#/ReadmeFile" }]
          application/vnd.service.object+json:
            schema: { $ref: "./schemas.yaml#/ContentObject" }
            example: { $ref: "./examples.yaml#/Readme" }
          application/vnd.service.raw:
            schema: { type: string, description: The file's bytes. }
            example: "# Widgets\n"
          application/vnd.service.html: &html
            schema:
              { type: string, description: "Markdown is rendered, and other text is escaped. Over 1 MiB it is 403." }
            example: <div data-path="README.md"><article class="markdown-body"><p>Widgets</p></article></div>
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: putFile
    summary: Create or update a file
    description: >
      Commits the file to a branch. To replace a file, send its present `sha`; a stale one is 409. In an empty
      repository this makes the first commit of the default branch. A file under `.github/workflows/` needs the
      `workflow` scope or the Workflows permission. Leaving out the `sha` of an existing file is 422.
    tags: [Contents]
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
          schema: { $ref: "./schemas.yaml#/FileUpload" }
          example:
            message: Add spin and a readme
            content: IyBXaWRnZXRzCg==
    responses:
      "200":
        description: The file was replaced.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FileCommit" }
            example: { $ref: "./examples.yaml#/ReadmeCommit" }
      "201":
        description: The file was created.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FileCommit" }
            example: { $ref: "./examples.yaml#/ReadmeCommit" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteFile
    summary: Delete a file
    description: >
      `message` and `sha` are needed, in the body or in the query. A stale `sha` is 409.
    tags: [Contents]
    x-source: inferred
    x-access: *write
    parameters:
      - $ref: "./parameters.yaml#/DeletionMessage"
      - $ref: "./parameters.yaml#/DeletionSha"
      - $ref: "./parameters.yaml#/DeletionBranch"
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/FileDeletion" }
          example:
            message: Remove the readme
            sha: 097bbeec9d6fd565e250f92553b246a1e29c0c61
    responses:
      "200":
        description: The commit.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FileCommit" }
            example:
              { content: null, commit: { $ref: "../git-data/examples.yaml#/SpinCommit", message: Remove the readme } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/readme:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getReadme
    summary: Get the readme
    description: >
      The first one in `.github`, the root or `docs`. Markdown wins over other formats.
    tags: [Contents]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/ContentRef"
    responses:
      "200":
        description: The readme.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Content" }
            example: { $ref: "./examples.yaml#/Readme" }
          application/vnd.service.raw:
            schema: { type: string, description: The file's bytes. }
            example: "# Widgets\n"
          application/vnd.service.html: *html
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/readme/{dir}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - name: dir
      in: path
      required: true
      description: The folder's path.
      x-multi-segment: true
      schema: { type: string }
      example: docs
  get:
    operationId: getFolderReadme
    summary: Get a folder's readme
    description: Only that folder is searched. Markdown wins over other formats.
    tags: [Contents]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/ContentRef"
    responses:
      "200":
        description: The readme.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Content" }
            example: { $ref: "./examples.yaml#/DocsReadme" }
          application/vnd.service.raw:
            schema: { type: string, description: The file's bytes. }
            example: "# Widgets\n"
          application/vnd.service.html: *html
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/license:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getRepoLicense
    summary: Get a repository's licence file
    description: >
      A file in the root with a name such as `LICENSE`, `LICENCE.md`, `COPYING` or `LICENSE-MIT`. Its `license` is the
      one whose text it holds, whatever its wrapping, markup and copyright lines. A notice of up to 1,000 characters is
      recognized by a licence's name or opening words. Any other file gives `other`.
    tags: [Community]
    x-source: inferred
    x-access:
      {
        tokens: any,
        scopes: [public_repo],
        permissions: { allOf: [{ metadata: read }] },
        role: repo-read,
        public: true,
      }
    parameters:
      - $ref: "./parameters.yaml#/ContentRef"
    responses:
      "200":
        description: The file, and the licence that it holds.
        content:
          application/json:
            schema:
              allOf:
                - $ref: "./schemas.yaml#/Content"
                - type: object
                  required: [license]
                  properties: { license: { $ref: "../repositories/schemas.yaml#/License" } }
            example:
              $ref: "./examples.yaml#/LicenseEntry"
              content: "UGVybWlzc2lvbiBpcyBoZXJlYnkgZ3JhbnRlZCwgZnJlZSBvZiBjaGFyZ2Us\nIHRvIGFueSBwZXJzb24K\n"
              encoding: base64
              license: { $ref: "../repositories/examples.yaml#/Mit" }
          application/vnd.service.raw:
            schema: { type: string, description: The file's bytes. }
            example: "Permission is hereby granted, free of charge, to any person\n"
          application/vnd.service.html: *html
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/commits:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listCommits
    summary: List commits
    description: >
      Newest first, as `git log` lists them. A message or a signature is cut to 65,536 characters.
    tags: [Contents]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/HistoryStart"
      - $ref: "./parameters.yaml#/HistoryPath"
      - $ref: "./parameters.yaml#/HistoryAuthor"
      - $ref: "./parameters.yaml#/HistoryCommitter"
      - $ref: "./parameters.yaml#/HistorySince"
      - $ref: "./parameters.yaml#/HistoryUntil"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of commits.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Commit" } }
            example: [{ $ref: "./examples.yaml#/Spin" }, { $ref: "./examples.yaml#/Initial" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/commits/{ref}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/CommitRef"
  get:
    operationId: getCommit
    summary: Get a commit with its changes
    description: |
      Compares the commit with its first parent, and finds renames as git does. Only `files` is paged, and it ends after
      3,000. A file over 8 MiB counts as binary. A file has no `patch` if that would pass 1 MiB, or 16 MiB for the commit.

      | Media type | Gives |
      |---|---|
      | `application/vnd.service.sha` | The commit's SHA, which in quotes is also the `ETag`. |
      | `application/vnd.service.diff` | What `git diff` prints. |
      | `application/vnd.service.patch` | What `git format-patch` prints. For a merge, that is the commits which it brought in. |

      The last two need git on the server. They are 422 beyond 20,000 changed files, 512 MiB in those files, 1,000 commits,
      64 MiB of text or 256 MiB of git's memory.

      Without git, or for a change too large for it, the JSON comes from a simpler comparison. Only an unchanged file is
      then `renamed`, `stats` covers only the listed files, a file over 1 MiB counts 0 lines, and a much changed one shows
      as rewritten.
    tags: [Contents]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/FilesPerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The commit.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CommitWithFiles" }
            example: { $ref: "./examples.yaml#/SpinWithFiles" }
          application/vnd.service.sha:
            schema: { type: string, pattern: "^[0-9a-f]{40}$" }
            example: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
          application/vnd.service.diff:
            schema: { type: string }
            example: { $ref: "./examples.yaml#/SpinDiff" }
          application/vnd.service.patch:
            schema: { type: string }
            example: { $ref: "./examples.yaml#/SpinPatch" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/tags:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listTags
    summary: List tags
    description: >
      The highest version first, so v1.10.0 comes before v1.9.1, and v1.0.0 before v1.0.0-rc.1.
    tags: [Contents]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of tags.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Tag" } }
            example: [{ $ref: "./examples.yaml#/Version1" }, { $ref: "./examples.yaml#/Preview" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
