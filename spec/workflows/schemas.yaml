Workflow:
  type: object
  required: [id, node_id, name, path, state, created_at, updated_at, url, html_url, badge_url]
  properties:
    id: { type: integer }
    node_id: { type: string }
    name: { type: string, description: "The file's `name`. Its path if it has none, or is broken." }
    path: { type: string }
    state: { type: string, enum: [active, disabled_manually, deleted] }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }
    deleted_at: { type: string, format: date-time, description: When its file left the default branch. }
    url: { type: string, format: uri }
    html_url:
      type: string
      format: uri
      description: The file on the default branch. If it is not there, as for a required workflow, the page of its runs.
    badge_url: { type: string, format: uri }

WorkflowTiming:
  type: object
  required: [billable]
  properties:
    billable:
      type: object
      description: Only the platforms that were used.
      properties:
        UBUNTU: &time
          type: object
          required: [total_ms]
          properties:
            total_ms: { type: integer }
        MACOS: *time
        WINDOWS: *time
