DiffSide:
  type: string
  enum: [LEFT, RIGHT]
  description: "`LEFT` counts lines in the old file, and `RIGHT` in the new one."

ReviewComment:
  allOf:
    - $ref: "../issue-comments/schemas.yaml#/Comment"
    - type: object
      required:
        [
          pull_request_url,
          pull_request_review_id,
          path,
          subject_type,
          diff_hunk,
          side,
          start_side,
          commit_id,
          position,
          line,
          start_line,
          original_commit_id,
          original_position,
          original_line,
          original_start_line,
          _links,
        ]
      properties:
        pull_request_url: { $ref: "../shared/schemas.yaml#/Url" }
        pull_request_review_id: { type: integer }
        in_reply_to_id: { type: integer, description: "The oldest comment of its thread, unless it is that one." }
        path: { type: string }
        subject_type: { type: string, enum: [line, file], description: One on a file has 1 as its line and position. }
        diff_hunk:
          { type: string, description: "The original hunk down to the line: its last 16,384 characters at most." }
        side: { $ref: "#/DiffSide" }
        start_side: { oneOf: [{ $ref: "#/DiffSide" }, { type: "null" }] }
        commit_id: { type: string, description: "The head or, if it is outdated, the last commit that had its lines." }
        position: { type: [integer, "null"], description: Null if it is outdated. }
        line: { type: [integer, "null"], description: The last of its lines. Null if it is outdated. }
        start_line: { type: [integer, "null"], description: "Null if it is outdated, or not on a range." }
        original_commit_id: { type: string }
        original_position: { type: integer }
        original_line: { type: integer }
        original_start_line: { type: [integer, "null"] }
        _links:
          type: object
          required: [self, html, pull_request]
          properties:
            self: { $ref: "../pulls/schemas.yaml#/PullRequestLink" }
            html: { $ref: "../pulls/schemas.yaml#/PullRequestLink" }
            pull_request: { $ref: "../pulls/schemas.yaml#/PullRequestLink" }

ReviewCommentText:
  type: object
  required: [body]
  properties:
    body: { type: string, minLength: 1, maxLength: 65536 }

ReviewedCommit:
  type: string
  maxLength: 40
  description: The whole id of one of the pull request's commits, or of one that has a review. By default the head.

ReviewCommentPlace:
  type: object
  description: A new thread needs `path`, and one of `line`, `position` and the `subject_type` `file`.
  properties:
    path: { type: string, maxLength: 4096, description: As in the pull request's list of files. }
    subject_type: { type: string, enum: [line, file] }
    line: { type: integer, description: "A line that the diff shows, or the last of a range." }
    side: { $ref: "#/DiffSide", description: "That of `line`, by default `RIGHT`." }
    start_line: { type: integer, description: "The first line of a range, in the same hunk." }
    start_side: { $ref: "#/DiffSide", description: "That of `start_line`, by default the same as `side`." }
    position:
      type: integer
      description: In place of `line`. The line under the file's first hunk header is 1, and later headers count too.

NewReviewComment:
  allOf:
    - $ref: "#/ReviewCommentText"
    - $ref: "#/ReviewCommentPlace"
    - type: object
      properties:
        commit_id: { $ref: "#/ReviewedCommit" }
        in_reply_to: { type: integer, description: A comment whose thread it joins. Only `body` counts then. }
