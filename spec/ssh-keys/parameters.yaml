KeyId:
  name: key_id
  in: path
  required: true
  description: The key's id.
  schema: { type: integer }
  example: 1
DeployKeyId:
  name: key_id
  in: path
  required: true
  description: The deploy key's id.
  schema: { type: integer }
  example: 3
