PullNumber:
  name: pull_number
  in: path
  required: true
  description: The pull request's number in its repository.
  schema: { type: integer }
  example: 3
