CommitComment:
  allOf:
    - $ref: "../issue-comments/schemas.yaml#/Comment"
    - type: object
      required: [commit_id, path, position, line]
      properties:
        commit_id: { type: string }
        path: { type: [string, "null"] }
        position: { type: [integer, "null"] }
        line: { type: [integer, "null"], description: "For a line that the commit removes, its number in the parent." }

CommitCommentText:
  type: object
  required: [body]
  properties:
    body: { type: string, minLength: 1, maxLength: 65536 }

NewCommitComment:
  allOf:
    - $ref: "#/CommitCommentText"
    - type: object
      properties:
        path: { type: [string, "null"], maxLength: 4096, description: A file that the commit has or removes. }
        position:
          type: [integer, "null"]
          minimum: 1
          description: >
            A line of that file's patch. The line under the first hunk header is 1, and the count goes on through later
            hunks and their headers.
        line:
          type: [integer, "null"]
          minimum: 1
          maximum: 2147483647
          description: A line of that file, if `position` is left out.
