OrgId:
  name: org_id
  in: path
  required: true
  description: The id of one of the enterprise's organizations.
  schema: { type: integer }
  example: 5
