Release:
  type: object
  required:
    [
      url,
      assets_url,
      upload_url,
      html_url,
      id,
      node_id,
      author,
      tag_name,
      target_commitish,
      name,
      draft,
      immutable,
      prerelease,
      created_at,
      updated_at,
      published_at,
      assets,
      tarball_url,
      zipball_url,
      body,
    ]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    assets_url: { $ref: "../shared/schemas.yaml#/Url" }
    upload_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    author:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    tag_name: { type: string }
    target_commitish: { type: string }
    name: { type: [string, "null"] }
    draft: { type: boolean }
    immutable: { type: boolean, description: Its tag and its assets can no longer change. }
    prerelease: { type: boolean }
    created_at:
      $ref: "../shared/schemas.yaml#/Timestamp"
      description: When a draft was made. Publishing sets it to the date of the annotated tag, or else of the commit.
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    published_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    assets: { type: array, items: { $ref: "#/ReleaseAsset" } }
    tarball_url: { type: [string, "null"], format: uri, description: Null for a draft. }
    zipball_url: { type: [string, "null"], format: uri, description: Null for a draft. }
    body: { type: [string, "null"], x-markdown: true }
    reactions: { $ref: "../reactions/schemas.yaml#/ReactionRollup", description: Left out while there are none. }

ReleaseAsset:
  type: object
  required:
    [
      url,
      id,
      node_id,
      name,
      label,
      uploader,
      content_type,
      state,
      size,
      digest,
      download_count,
      created_at,
      updated_at,
      browser_download_url,
    ]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    label: { type: [string, "null"] }
    uploader: { $ref: "../issues/schemas.yaml#/OptionalUser" }
    content_type: { type: string, description: The `Content-Type` of the upload. }
    state: { type: string, enum: [uploaded], description: An upload that fails leaves no asset. }
    size: { type: integer, description: In bytes. }
    digest: { type: string, description: "`sha256:` and the hash of the content, in hexadecimal." }
    download_count: { type: integer }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    browser_download_url:
      $ref: "../shared/schemas.yaml#/Url"
      description: Redirects to the file. It needs a token in the header if the repository is private or the release a draft.

ReleaseTagName: { type: string, maxLength: 245, description: "The tag's name, without `refs/tags/`." }
ReleaseTarget:
  type: string
  maxLength: 255
  description: The branch or commit to tag, by default the default branch. It has no effect if the tag exists.
ReleaseName: { type: [string, "null"], maxLength: 255 }
ReleaseBody: { type: [string, "null"], maxLength: 125000 }
MakeLatest:
  type: string
  enum: ["true", "false", legacy]
  description: >
    Whether it becomes the latest release, which a new one does by default. With `legacy`, the latest is the highest
    version among those with the newest day in `created_at`. For a draft or a prerelease, the choice waits until it is a
    full release.

ReleaseReactionContent: { type: string, enum: ["+1", laugh, heart, hooray, rocket, eyes] }
