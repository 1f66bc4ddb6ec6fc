WorkflowId:
  name: workflow_id
  in: path
  required: true
  description: The workflow's id, or the name of its file.
  schema: { type: string }
  example: ci.yml
