ContentEntry:
  type: object
  required: [type, name, path, sha, size, url, html_url, git_url, download_url, _links]
  properties:
    type: { type: string, enum: [file, dir, symlink, submodule] }
    name: { type: string }
    path: { type: string }
    sha: { type: string }
    size: { type: integer }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    git_url: { type: [string, "null"], format: uri, description: Null for a submodule on another server. }
    download_url:
      type: [string, "null"]
      format: uri
      description: >
        Serves the file's bytes without a token. In a private repository it lasts at least five minutes, and the
        answer's ETag changes with it every five minutes. Null for a folder or a submodule.
    _links:
      type: object
      required: [self, git, html]
      properties:
        self: { $ref: "../shared/schemas.yaml#/Url" }
        git: { type: [string, "null"], format: uri }
        html: { $ref: "../shared/schemas.yaml#/Url" }

Content:
  allOf:
    - $ref: "#/ContentEntry"
    - type: object
      properties:
        content: { type: string, description: Only for a file that was asked for by its own path. }
        encoding: { type: string, enum: [base64, none] }
        target: { type: string, description: Where a symbolic link leads. }
        submodule_git_url: { type: string, description: "A submodule's URL, if `.gitmodules` gives one." }

ContentObject:
  allOf:
    - $ref: "#/Content"
    - type: object
      properties:
        entries: { type: array, description: Only for a folder., items: { $ref: "#/Content" } }

FileUpload:
  type: object
  required: [message, content]
  properties:
    message: { type: string }
    content: { type: string, description: In Base64. }
    sha: { type: string, description: The blob that is replaced. }
    branch: { type: string, description: The default branch if left out. }
    author: { $ref: "../git-data/schemas.yaml#/NewIdentity" }
    committer: { $ref: "../git-data/schemas.yaml#/NewIdentity" }

FileDeletion:
  type: object
  properties:
    message: { type: string }
    sha: { type: string, description: The blob that is deleted. }
    branch: { type: string, description: The default branch if left out. }
    author: { $ref: "../git-data/schemas.yaml#/NewIdentity" }
    committer: { $ref: "../git-data/schemas.yaml#/NewIdentity" }

FileCommit:
  type: object
  required: [content, commit]
  properties:
    content: { oneOf: [{ $ref: "#/ContentEntry" }, { type: "null" }] }
    commit: { $ref: "../git-data/schemas.yaml#/GitCommit" }

CommitAccount:
  description: The account that has verified the address, if one has.
  oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }]

Commit:
  type: object
  required: [sha, node_id, url, html_url, comments_url, commit, author, committer, parents]
  properties:
    sha: { type: string }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    comments_url: { $ref: "../shared/schemas.yaml#/Url" }
    commit:
      type: object
      required: [url, author, committer, message, tree, comment_count, verification]
      properties:
        url: { $ref: "../shared/schemas.yaml#/Url" }
        author: { $ref: "../git-data/schemas.yaml#/GitIdentity" }
        committer: { $ref: "../git-data/schemas.yaml#/GitIdentity" }
        message: { type: string }
        tree: { $ref: "../git-data/schemas.yaml#/ObjectLink" }
        comment_count: { type: integer }
        verification: { $ref: "../git-data/schemas.yaml#/Verification" }
    author: { $ref: "#/CommitAccount" }
    committer: { $ref: "#/CommitAccount" }
    parents: { type: array, items: { $ref: "../git-data/schemas.yaml#/ParentLink" } }

ChangedFile:
  type: object
  required: [sha, filename, status, additions, deletions, changes, blob_url, raw_url, contents_url]
  properties:
    sha: { type: string }
    filename: { type: string }
    previous_filename: { type: string }
    status:
      type: string
      enum: [added, removed, modified, renamed, changed]
      description: "`changed` is a change of type, as from a file to a symbolic link."
    additions: { type: integer }
    deletions: { type: integer }
    changes: { type: integer }
    blob_url: { $ref: "../shared/schemas.yaml#/Url" }
    raw_url:
      $ref: "../shared/schemas.yaml#/Url"
      description: Serves the file's bytes. For a private repository, send a token.
    contents_url: { $ref: "../shared/schemas.yaml#/Url" }
    patch: { type: string, description: Absent for a binary or very large change. }

CommitWithFiles:
  allOf:
    - $ref: "#/Commit"
    - type: object
      required: [stats, files]
      properties:
        stats:
          type: object
          required: [additions, deletions, total]
          properties:
            additions: { type: integer }
            deletions: { type: integer }
            total: { type: integer }
        files: { type: array, items: { $ref: "#/ChangedFile" } }

Tag:
  type: object
  required: [name, node_id, commit, zipball_url, tarball_url]
  properties:
    name: { type: string }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    commit: { $ref: "../git-data/schemas.yaml#/ObjectLink" }
    zipball_url: { $ref: "../shared/schemas.yaml#/Url" }
    tarball_url: { $ref: "../shared/schemas.yaml#/Url" }
