Enterprise:
  name: enterprise
  in: path
  required: true
  description: The enterprise's slug or id. Case does not matter.
  schema: { type: string }
  example: acme-corp
EnterpriseTeamSlug:
  name: team_slug
  in: path
  required: true
  description: The enterprise team's slug, with or without `ent:`.
  schema: { type: string }
  example: auditors
EnterpriseRoleId:
  name: role_id
  in: path
  required: true
  description: The role's id.
  schema: { type: integer }
  example: 1
