OrganizationRoleId:
  name: role_id
  in: path
  required: true
  description: The role's id.
  schema: { type: integer }
  example: 8132
