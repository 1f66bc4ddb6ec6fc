EnvironmentName:
  name: environment_name
  in: path
  required: true
  description: The environment's name, of at most 255 characters. Case does not matter. Send a slash as `%2F`.
  schema: { type: string }
  example: production
