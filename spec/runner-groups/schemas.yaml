RunnerGroup:
  type: object
  required:
    [
      id,
      name,
      visibility,
      default,
      inherited,
      runners_url,
      hosted_runners_url,
      allows_public_repositories,
      restricted_to_workflows,
      selected_workflows,
      workflow_restrictions_read_only,
    ]
  properties:
    id: { type: integer }
    name: { type: string }
    visibility: { $ref: "#/RunnerGroupVisibility" }
    default: { type: boolean, description: A runner is in this group unless it is put in another. }
    inherited: { type: boolean, description: "Always false, as an enterprise has no groups to pass down." }
    selected_repositories_url: { $ref: "../shared/schemas.yaml#/Url" }
    runners_url: { $ref: "../shared/schemas.yaml#/Url" }
    hosted_runners_url: { $ref: "../shared/schemas.yaml#/Url" }
    network_configuration_id: { type: string }
    allows_public_repositories: { type: boolean }
    restricted_to_workflows: { type: boolean }
    selected_workflows: { type: array, items: { type: string } }
    workflow_restrictions_read_only: { type: boolean, description: Always false. }

RunnerGroupVisibility:
  type: string
  enum: [all, selected, private]
  description: Which of the organization's repositories the group serves.

RunnerGroupChanges:
  type: object
  properties: &settings
    name: { $ref: "../runners/schemas.yaml#/RunnerName" }
    visibility: { $ref: "#/RunnerGroupVisibility" }
    allows_public_repositories:
      { type: boolean, description: "Without it no public repository is served, even a selected one." }
    restricted_to_workflows: { type: boolean, description: Serve only the `selected_workflows`. }
    selected_workflows:
      type: array
      description: Each as `owner/repo/.github/workflows/file@ref`, where the ref is a branch, a tag or a full commit id.
      maxItems: 1000
      items:
        {
          type: string,
          maxLength: 1024,
          pattern: '^[^/\x00-\x20]+/[^/\x00-\x20]+/\.github/workflows/[^/@\x00-\x1f]+@[^\x00-\x20]+$',
        }
    network_configuration_id: { type: [string, "null"], maxLength: 255, description: Stored only. }

RunnerGroupInput:
  type: object
  required: [name]
  properties:
    <<: *settings
    selected_repository_ids: { $ref: "../secrets/schemas.yaml#/SelectedRepositoryIds" }
    runners: { $ref: "#/RunnerIds" }

RunnerIds:
  type: array
  description: Ids of the organization's runners. Each leaves the group that it was in.
  items: { type: integer, minimum: 1 }
