/repos/{owner}/{repo}/releases:
  parameters: &inRepo
    - &owner { $ref: "../shared/parameters.yaml#/Owner" }
    - &repo { $ref: "../shared/parameters.yaml#/Repo" }
  get:
    operationId: listReleases
    summary: List releases
    description: Drafts come first, for those who may push. Then the newest `created_at` comes first.
    tags: [Releases]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    parameters: &paging
      - &perPage { $ref: "../shared/parameters.yaml#/PerPage" }
      - &page { $ref: "../shared/parameters.yaml#/Page" }
    responses:
      "200":
        description: A page of releases.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Release" } }
            example: [{ $ref: "./examples.yaml#/NextDraft" }, { $ref: "./examples.yaml#/FirstRelease" }]
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createRelease
    summary: Create a release
    description: >
      Publishing creates the tag if it is missing, under the same rules as a push. A tag has at most one published
      release. A draft creates no tag, and its `tag_name` may be empty or the same as another's.
    tags: [Releases]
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
          schema:
            type: object
            required: [tag_name]
            properties:
              tag_name: &tagName { $ref: "./schemas.yaml#/ReleaseTagName" }
              target_commitish: &target { $ref: "./schemas.yaml#/ReleaseTarget" }
              name: &name { $ref: "./schemas.yaml#/ReleaseName" }
              body: &body { $ref: "./schemas.yaml#/ReleaseBody" }
              draft: { type: boolean, default: false }
              prerelease: { type: boolean, default: false }
              make_latest: &makeLatest { $ref: "./schemas.yaml#/MakeLatest" }
              generate_release_notes:
                type: boolean
                default: false
                description: Adds generated notes after `body`, and names a release that has no `name` after its tag.
          example: { tag_name: v1.1.0, name: Widgets 1.1, body: Widgets spin faster., draft: true }
    responses:
      "201":
        description: The new release.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Release" }
            example: { $ref: "./examples.yaml#/NextDraft" }
      "422": &invalid { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/releases/generate-notes:
  parameters: *inRepo
  post:
    operationId: generateReleaseNotes
    summary: Generate a release's notes
    description: >
      Lists the pull requests that were merged between the previous tag and the target, with those who contributed for
      the first time. Nothing is stored. It looks at the newest 10,000 commits, and the text ends at 125,000 characters.
      A configuration file that is broken is 422.
    tags: [Releases]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [tag_name]
            properties:
              tag_name: *tagName
              target_commitish: *target
              previous_tag_name:
                type: string
                maxLength: 245
                description: >
                  Where the notes start. By default it is the nearest full release in the target's history, or else the
                  nearest prerelease.
              configuration_file_path:
                type: string
                maxLength: 1024
                description: A file at the target, in place of `.github/release.yml` or `.github/release.yaml`.
          example: { tag_name: v1.1.0 }
    responses:
      "200":
        description: A name and a body for the release.
        content:
          application/json:
            schema:
              type: object
              required: [name, body]
              properties: { name: { type: string }, body: { type: string, description: In Markdown. } }
            example:
              name: v1.1.0
              body: "**Full Changelog**: https://forge.example/acme/widgets/compare/v1.0.0...v1.1.0"
      "422": *invalid

/repos/{owner}/{repo}/releases/latest:
  parameters: *inRepo
  get:
    operationId: getLatestRelease
    summary: Get the latest release
    description: >
      It is never a draft or a prerelease. While there are full releases, one of them is the latest: if that one is
      deleted or steps back, the next is chosen as for `make_latest: legacy`.
    tags: [Releases]
    x-source: inferred
    x-access: *read
    responses: &oneRelease
      "200": &release
        description: The release.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Release" }
            example: { $ref: "./examples.yaml#/FirstRelease" }
      "404": *notFound

/repos/{owner}/{repo}/releases/tags/{tag}:
  parameters:
    - *owner
    - *repo
    - name: tag
      in: path
      required: true
      description: The tag's name.
      x-multi-segment: true
      schema: { type: string }
      example: v1.0.0
  get:
    operationId: getReleaseByTag
    summary: Get a tag's published release
    tags: [Releases]
    x-source: inferred
    x-access: *read
    responses: *oneRelease

/repos/{owner}/{repo}/releases/{release_id}:
  parameters: &inRelease
    - *owner
    - *repo
    - &releaseId
      name: release_id
      in: path
      required: true
      description: The release's id.
      schema: { type: integer }
      example: 1
  get:
    operationId: getRelease
    summary: Get a release
    tags: [Releases]
    x-source: inferred
    x-access: *read
    responses: *oneRelease
  patch:
    operationId: updateRelease
    summary: Edit, publish or unpublish a release
    description: >
      Publishing, or giving a published release another `tag_name`, creates the tag if it is missing. No tag is moved or
      deleted. An immutable release keeps its `tag_name` and `target_commitish`, and cannot become a draft.
    tags: [Releases]
    x-source: inferred
    x-access: *write
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              tag_name: *tagName
              target_commitish: *target
              name: *name
              body: *body
              draft: { type: boolean }
              prerelease: { type: boolean }
              make_latest: *makeLatest
          example: { name: Widgets 1.0, body: Widgets can spin. }
    responses:
      "200": *release
      "422": *invalid
  delete:
    operationId: deleteRelease
    summary: Delete a release
    description: Its assets go with it, and its tag stays.
    tags: [Releases]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The release was deleted. }
      "404": *notFound

/repos/{owner}/{repo}/releases/{release_id}/assets:
  parameters: *inRelease
  get:
    operationId: listReleaseAssets
    summary: List a release's assets
    description: By name.
    tags: [Release assets]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of assets.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/ReleaseAsset" } }
            example: [{ $ref: "./examples.yaml#/Checksums" }, { $ref: "./examples.yaml#/LinuxBuild" }]
      "404": *notFound
  post:
    operationId: uploadReleaseAsset
    summary: Upload an asset
    description: >
      This is a release's `upload_url`, and it also answers under `/api/uploads`. The body is the file, whatever its
      `Content-Type`. It cannot be empty, and may be as large as the setting `max_asset_bytes`, which is 2 GiB by default.
      A release has at most 1000 assets. A name that it has already, in any case, is 422 with the code `already_exists`.
    tags: [Release assets]
    x-source: inferred
    x-access: *write
    parameters:
      - name: name
        in: query
        required: true
        description: >
          The file's name. Accents are dropped, and each run of characters other than letters, digits and `- _ + @`
          becomes one dot. Dots at the end are dropped. A name that starts with a dot, or is changed and has no dot left,
          gets `default` before it.
        schema: { type: string, minLength: 1, maxLength: 255 }
        example: checksums.txt
      - name: label
        in: query
        description: A text to show in place of the name.
        schema: { type: string, maxLength: 255 }
    requestBody:
      required: true
      content:
        application/octet-stream:
          schema: { type: string, format: binary }
          example: (the bytes of the file)
    responses:
      "201":
        description: The new asset.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ReleaseAsset" }
            example: { $ref: "./examples.yaml#/Checksums" }
      "422": *invalid

/repos/{owner}/{repo}/releases/assets/{asset_id}:
  parameters:
    - *owner
    - *repo
    - { name: asset_id, in: path, required: true, description: The asset's id., schema: { type: integer }, example: 1 }
  get:
    operationId: getReleaseAsset
    summary: Get or download an asset
    description: "With `Accept: application/octet-stream`, it redirects to the file."
    tags: [Release assets]
    x-source: inferred
    x-access: *read
    responses:
      "200": &asset
        description: The asset.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ReleaseAsset" }
            example: { $ref: "./examples.yaml#/LinuxBuild" }
      "302":
        description: The file's URL, which is signed and works for five minutes without a token.
        headers:
          Location:
            description: The URL.
            schema:
              type: string
              format: uri
              examples: ["https://forge.example/downloads/release-assets/1?expires=1767269100&signature=Zk3tR8wq1Lc"]
      "404": *notFound
  patch:
    operationId: updateReleaseAsset
    summary: Rename or label an asset
    tags: [Release assets]
    x-source: inferred
    x-access: *write
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              name: { type: string, minLength: 1, maxLength: 255, description: It is changed as in an upload. }
              label: { type: [string, "null"], maxLength: 255 }
          example: { label: Linux }
    responses:
      "200": *asset
      "422": *invalid
  delete:
    operationId: deleteReleaseAsset
    summary: Delete an asset
    tags: [Release assets]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The asset was deleted. }
      "422": *invalid

/repos/{owner}/{repo}/releases/{release_id}/reactions:
  parameters: *inRelease
  get:
    operationId: listReleaseReactions
    summary: List the reactions to a release
    tags: [Reactions]
    x-source: inferred
    x-access: *read
    parameters:
      - name: content
        in: query
        description: Only reactions of this kind.
        schema: &content { $ref: "./schemas.yaml#/ReleaseReactionContent" }
      - *perPage
      - *page
    responses:
      "200": { $ref: "../reactions/responses.yaml#/Reactions" }
      "404": *notFound
  post:
    operationId: createReleaseReaction
    summary: React to a release
    tags: [Reactions]
    x-source: inferred
    x-access: &react
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: write }] }
      role: repo-read
    requestBody:
      required: true
      content:
        application/json:
          schema: { type: object, required: [content], properties: { content: *content } }
          example: { content: heart }
    responses:
      "200": { $ref: "../reactions/responses.yaml#/ReactionExists" }
      "201": { $ref: "../reactions/responses.yaml#/ReactionAdded" }
      "404": *notFound

/repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}:
  parameters: [*owner, *repo, *releaseId, { $ref: "../reactions/parameters.yaml#/ReactionId" }]
  delete:
    operationId: deleteReleaseReaction
    summary: Delete your reaction to a release
    tags: [Reactions]
    x-source: inferred
    x-access: *react
    responses:
      "204": { description: The reaction was deleted. }
      "404": *notFound

/repos/{owner}/{repo}/immutable-releases:
  parameters: *inRepo
  get:
    operationId: getRepoImmutableReleases
    summary: Check whether new releases become immutable
    tags: [Releases]
    x-source: inferred
    x-access:
      { tokens: any, scopes: [public_repo], permissions: { allOf: [{ administration: read }] }, role: repo-admin }
    responses:
      "200":
        description: The setting.
        content:
          application/json:
            schema:
              type: object
              required: [enabled, enforced_by_owner]
              properties:
                enabled: { type: boolean, description: By the repository or by its organization. }
                enforced_by_owner: { type: boolean, description: The organization requires it. }
            example: { enabled: true, enforced_by_owner: true }
      "404": *notFound
  put:
    operationId: enableRepoImmutableReleases
    summary: Make new releases immutable
    description: Releases that are published already stay as they are.
    tags: [Releases]
    x-source: inferred
    x-access: &admin
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
    responses:
      "204": { description: The setting is on. }
      "404": *notFound
  delete:
    operationId: disableRepoImmutableReleases
    summary: Stop making new releases immutable
    description: Immutable releases stay so. It is 409 while the organization requires them.
    tags: [Releases]
    x-source: inferred
    x-access: *admin
    responses:
      "204": { description: The setting is off. }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
