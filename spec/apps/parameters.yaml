InstallationId:
  name: installation_id
  in: path
  required: true
  description: The id of one of the app's installations.
  schema: { type: integer }
  example: 1
AppSlug:
  name: app_slug
  in: path
  required: true
  description: The app's slug. Case does not matter.
  schema: { type: string }
  example: deploy-bot
OAuthAppClientId:
  name: client_id
  in: path
  required: true
  description: The OAuth app's client id.
  schema: { type: string }
  example: dashboard-id
