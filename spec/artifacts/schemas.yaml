Artifact:
  type: object
  required:
    [
      id,
      node_id,
      name,
      size_in_bytes,
      url,
      archive_download_url,
      expired,
      digest,
      created_at,
      updated_at,
      expires_at,
      workflow_run,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    size_in_bytes: { type: integer, description: The size of the zip. }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    archive_download_url: { $ref: "../shared/schemas.yaml#/Url" }
    expired: { type: boolean, description: An expired artifact is still listed and can no longer be downloaded. }
    digest: { type: string, description: "The zip's hash, after `sha256:`." }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    expires_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    workflow_run:
      type: object
      required: [id, repository_id, head_repository_id, head_branch, head_sha]
      properties:
        id: { type: integer }
        repository_id: { type: integer }
        head_repository_id: { type: integer }
        head_branch: { type: string }
        head_sha: { type: string }
