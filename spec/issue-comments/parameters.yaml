CommentId:
  name: comment_id
  in: path
  required: true
  description: The comment's id.
  schema: { type: integer }
  example: 1
