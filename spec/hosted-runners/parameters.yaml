HostedRunnerId:
  name: hosted_runner_id
  in: path
  required: true
  description: The hosted runner's id.
  schema: { type: integer }
  example: 1
ImageDefinitionId:
  name: image_definition_id
  in: path
  required: true
  description: The custom image's id.
  schema: { type: integer }
  example: 1
ImageVersion:
  name: version
  in: path
  required: true
  description: The version's number.
  schema: { type: string }
  example: 1.0.0
