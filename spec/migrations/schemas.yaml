Migration:
  type: object
  required:
    [
      id,
      node_id,
      owner,
      guid,
      state,
      lock_repositories,
      exclude_metadata,
      exclude_git_data,
      exclude_attachments,
      exclude_releases,
      exclude_owner_projects,
      org_metadata_only,
      url,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: integer }
    node_id: { type: string }
    owner: { $ref: "../users/schemas.yaml#/SimpleUser" }
    guid: { type: string }
    state: { type: string, enum: [pending, exporting, exported, failed, imported] }
    lock_repositories: { type: boolean }
    exclude_metadata: { type: boolean }
    exclude_git_data: { type: boolean }
    exclude_attachments: { type: boolean }
    exclude_releases: { type: boolean }
    exclude_owner_projects: { type: boolean }
    org_metadata_only: { type: boolean }
    repositories:
      type: array
      description: Absent from an import, and when `exclude` names it.
      items: { $ref: "../repositories/schemas.yaml#/Repository" }
    exclude:
      type: array
      description: The fields that this response leaves out, if the request named any.
      items: { type: string, enum: [repositories] }
    url: { type: string, format: uri }
    archive_url: { type: string, format: uri, description: Present while the archive can be downloaded. }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

NewMigration:
  type: object
  required: [repositories]
  properties:
    repositories:
      type: array
      description: The owner's repositories, each as `name` or `owner/name`.
      maxItems: 1000
      items: { type: string }
    lock_repositories:
      type: boolean
      default: false
      description: The repositories refuse writes until each is unlocked.
    exclude_metadata:
      type: boolean
      default: false
      description: Leaves out all but the git data and what is needed to restore it.
    exclude_git_data:
      type: boolean
      default: false
      description: Leaves out the bare repositories, with their Git LFS objects. An import then leaves out the pull requests, and makes drafts of the releases.
    exclude_attachments:
      type: boolean
      default: false
      description: Leaves out the assets of releases.
    exclude_releases:
      type: boolean
      default: false
      description: Leaves out the releases, with their assets. The tags of immutable releases stay locked.
    exclude_owner_projects:
      type: boolean
      default: false
      description: This server has no projects, so no archive holds any.
    org_metadata_only:
      type: boolean
      default: false
      description: Only the owner, with its members, teams, policies, variables, webhooks or gists. `repositories` must be empty, and the other flags are ignored.
    exclude:
      type: array
      description: Fields to leave out of the response.
      items: { type: string, enum: [repositories] }
