ReviewId:
  name: review_id
  in: path
  required: true
  description: The review's id.
  schema: { type: integer }
  example: 1
ReviewThreadId:
  name: thread_id
  in: path
  required: true
  description: The thread's id.
  schema: { type: integer }
  example: 1
