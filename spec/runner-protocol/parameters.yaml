HeldJobId:
  name: job_id
  in: path
  required: true
  description: The id of a job that this runner has claimed.
  schema: { type: integer }
  example: 1
StepNumber:
  name: step_number
  in: path
  required: true
  description: The step's `number`, as the claim gave it.
  schema: { type: integer }
  example: 1
