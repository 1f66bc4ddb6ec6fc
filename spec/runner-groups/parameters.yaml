RunnerGroupId:
  name: runner_group_id
  in: path
  required: true
  description: The runner group's id.
  schema: { type: integer }
  example: 3
