OrgMigrationId: &id
  name: migration_id
  in: path
  required: true
  description: The migration's id.
  schema: { type: integer }
  example: 1
UserMigrationId: { <<: *id, example: 3 }
LockedRepoName:
  name: repo_name
  in: path
  required: true
  description: The repository's name, without its owner. Case does not matter.
  schema: { type: string }
  example: widgets
MigrationExclude:
  name: exclude
  in: query
  description: Fields to leave out of the response.
  schema: { type: array, items: { type: string, enum: [repositories] } }
