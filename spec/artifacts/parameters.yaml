ArtifactId:
  name: artifact_id
  in: path
  required: true
  description: The artifact's id.
  schema: { type: integer }
  example: 1

ArtifactNameFilter:
  name: name
  in: query
  description: Only artifacts with exactly this name.
  schema: { type: string }
