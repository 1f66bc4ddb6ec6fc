DeploymentId:
  name: deployment_id
  in: path
  required: true
  description: The deployment's id.
  schema: { type: integer }
  example: 1

DeploymentStatusId:
  name: status_id
  in: path
  required: true
  description: The status's id.
  schema: { type: integer }
  example: 2
