SecretName:
  name: secret_name
  in: path
  required: true
  description: >-
    At most 255 letters, digits and underscores, starting with neither a digit nor `GITHUB_`. Case does not matter;
    the name is stored in upper case.
  schema: { type: string }
  example: DEPLOY_KEY
