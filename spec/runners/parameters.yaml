RunnerId:
  name: runner_id
  in: path
  required: true
  description: The runner's id.
  schema: { type: integer }
  example: 2
RunnerLabelName:
  name: name
  in: path
  required: true
  description: The label's name. Case does not matter.
  schema: { type: string }
  example: gpu
