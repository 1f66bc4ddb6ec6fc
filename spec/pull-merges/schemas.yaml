MergeRequest:
  type: object
  properties:
    merge_method: { $ref: "../pulls/schemas.yaml#/MergeMethod", description: "`merge` if it is left out." }
    commit_title:
      type: [string, "null"]
      maxLength: 65536
      description: The first line of a merge or squash commit. By default it follows the repository's settings.
    commit_message:
      type: [string, "null"]
      maxLength: 262144
      description: The rest of its message. By default it follows the settings, and a squash names the co-authors.
    sha: { type: string, maxLength: 100, description: The commit that the head must be at. }

MergeResult:
  type: object
  required: [sha, merged, message]
  properties:
    sha: { type: string, description: The base's new commit. }
    merged: { type: boolean }
    message: { type: string }
