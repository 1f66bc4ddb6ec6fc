GistFile:
  type: object
  required: [filename, type, language, raw_url, size]
  properties:
    filename: { type: string }
    type: { type: string, description: The media type that its name suggests. }
    language: { type: [string, "null"] }
    raw_url:
      type: string
      format: uri
      description: The whole file in this revision. Without the revision's id, the URL leads to the newest.
    size: { type: integer, description: In bytes. }
    content: { type: string, description: Only in the answers about one gist. }
    encoding: { type: string, enum: [utf-8, base64], description: Base64 is for a file that is not UTF-8. }
    truncated:
      type: boolean
      description: >
        `content` is only the file's start. That is 1 MiB, or 1 KiB once the answer holds 10 MiB of files.

GistSummary:
  type: object
  required:
    [
      id,
      node_id,
      url,
      html_url,
      forks_url,
      commits_url,
      comments_url,
      git_pull_url,
      git_push_url,
      description,
      public,
      owner,
      user,
      files,
      truncated,
      comments,
      comments_enabled,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: string }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    forks_url: { $ref: "../shared/schemas.yaml#/Url" }
    commits_url: { $ref: "../shared/schemas.yaml#/Url" }
    comments_url: { $ref: "../shared/schemas.yaml#/Url" }
    git_pull_url: { $ref: "../shared/schemas.yaml#/Url" }
    git_push_url: { $ref: "../shared/schemas.yaml#/Url" }
    description: { type: [string, "null"] }
    public: { type: boolean }
    owner: { $ref: "../users/schemas.yaml#/SimpleUser" }
    user: { type: "null" }
    files: { type: object, description: By name., additionalProperties: { $ref: "#/GistFile" } }
    truncated: { type: boolean, description: "`files` has only the first 300. A clone has all." }
    comments: { type: integer }
    comments_enabled: { type: boolean, description: Always true. }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

Gist:
  allOf:
    - $ref: "#/GistSummary"
    - type: object
      required: [history]
      properties:
        history:
          type: array
          description: The newest 100 revisions, up to the one that is shown.
          items: { $ref: "#/GistRevision" }
        fork_of: { $ref: "#/GistSummary" }

GistRevision:
  type: object
  required: [version, url, user, committed_at, change_status]
  properties:
    version: { type: string, description: The id of its commit. }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    user: &optionalUser { oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }] }
    committed_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    change_status:
      type: object
      description: In lines. Binary files and those over 1 MiB are not counted.
      required: [total, additions, deletions]
      properties: { total: { type: integer }, additions: { type: integer }, deletions: { type: integer } }

GistComment:
  type: object
  required: [id, node_id, url, body, user, author_association, created_at, updated_at]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    body: { type: string }
    user: *optionalUser
    author_association: { $ref: "../shared/schemas.yaml#/AuthorAssociation" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

GistCommentText:
  type: object
  required: [body]
  properties:
    body: { type: string, minLength: 1, maxLength: 65535 }

NewGist:
  type: object
  required: [files]
  properties:
    description: &description { type: [string, "null"], maxLength: 1024 }
    public:
      description: A gist is secret unless this is true. It cannot be changed later.
      oneOf: [{ type: boolean }, { type: string, enum: ["true", "false"] }]
    files:
      type: object
      description: By name. There must be one at least, and none may be blank.
      additionalProperties: { type: object, required: [content], properties: { content: { type: string } } }

GistChanges:
  type: object
  properties:
    description: *description
    files:
      type: object
      description: >
        By their present names. Null, an empty object or an empty `content` deletes a file. Those that are left out stay.
      additionalProperties:
        type: [object, "null"]
        properties:
          content: { type: [string, "null"] }
          filename: { type: [string, "null"], description: A new name. }
