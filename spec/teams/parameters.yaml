TeamId:
  name: team_id
  in: path
  required: true
  description: The team's id, which stays the same when it is renamed.
  schema: { type: integer }
  example: 1
RoleFilter:
  name: role
  in: query
  description: Only those who have this role in the team.
  schema: { type: string, enum: [member, maintainer, all], default: all }
