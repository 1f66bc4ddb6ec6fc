/repos/{owner}/{repo}/milestones:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listMilestones
    summary: List a repository's milestones
    tags: [Milestones]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - name: state
        in: query
        description: Only milestones in this state.
        schema: { type: string, enum: [open, closed, all], default: open }
      - name: sort
        in: query
        description: >
          What to sort by. `completeness` is the share of its issues that are closed. A milestone without `due_on` counts as
          the latest.
        schema: { type: string, enum: [due_on, completeness], default: due_on }
      - name: direction
        in: query
        description: The order of the sort.
        schema: { type: string, enum: [asc, desc], default: asc }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of milestones.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/Milestone" } }
            example: [{ $ref: "./examples.yaml#/Steady" }, { $ref: "./examples.yaml#/Fast" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createMilestone
    summary: Create a milestone
    tags: [Milestones]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: write }, { pull_requests: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewMilestone" }
          example: { title: v1.2, description: Fast widgets, due_on: "2026-03-01T08:00:00Z" }
    responses:
      "201":
        description: The milestone.
        headers:
          Location:
            description: The new record.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/milestones/2"] }
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Milestone" }
            example: { $ref: "./examples.yaml#/Fast" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/milestones/{milestone_number}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/MilestoneNumber"
  get:
    operationId: getMilestone
    summary: Get a milestone
    tags: [Milestones]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The milestone.
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Milestone" }
            example: { $ref: "./examples.yaml#/Steady" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateMilestone
    summary: Update a milestone
    tags: [Milestones]
    x-source: inferred
    x-access: *write
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/MilestoneChanges" }
          example: { state: closed }
    responses:
      "200":
        description: The milestone.
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Milestone" }
            example: { $ref: "./examples.yaml#/Steady", state: closed, closed_at: "2026-01-01T11:00:00Z" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteMilestone
    summary: Delete a milestone
    description: >
      Its issues and pull requests stay. Its number is not used again.
    tags: [Milestones]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The milestone is deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
