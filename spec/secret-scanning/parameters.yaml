SecretAlertNumber:
  name: alert_number
  in: path
  required: true
  description: The alert's number in its repository.
  schema: { type: integer }
  example: 1
HideSecret:
  name: hide_secret
  in: query
  description: Leaves `secret` out.
  schema: { type: boolean, default: false }
