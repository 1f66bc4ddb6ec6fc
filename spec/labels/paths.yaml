/repos/{owner}/{repo}/labels:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listLabels
    summary: List a repository's labels
    tags: [Labels]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of labels, by name.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/Label" } }
            example:
              [
                { $ref: "./examples.yaml#/Bug" },
                { $ref: "./examples.yaml#/Documentation" },
                { $ref: "./examples.yaml#/HelpWanted" },
              ]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createLabel
    summary: Create a label
    tags: [Labels]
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
          schema: { $ref: "./schemas.yaml#/NewLabel" }
          example: { name: speed, color: fbca04, description: It should be faster }
    responses:
      "201":
        description: The label.
        headers:
          Location:
            description: The new record.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/labels/speed"] }
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Label" }
            example: { $ref: "./examples.yaml#/Speed" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/labels/{name}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/LabelName"
  get:
    operationId: getLabel
    summary: Get a label
    tags: [Labels]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The label.
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Label" }
            example: { $ref: "./examples.yaml#/Bug" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateLabel
    summary: Update a label
    tags: [Labels]
    x-source: inferred
    x-access: *write
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/LabelChanges" }
          example: { color: b60205 }
    responses:
      "200":
        description: The label.
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Label" }
            example: { $ref: "./examples.yaml#/Bug", color: b60205 }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteLabel
    summary: Delete a label
    description: >
      Its issues and pull requests lose it.
    tags: [Labels]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The label is deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/issues/{issue_number}/labels:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
  get:
    operationId: listIssueLabels
    summary: List an issue's labels
    tags: [Labels]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of labels, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/Label" } }
            example:
              [
                { $ref: "./examples.yaml#/Bug" },
                { $ref: "./examples.yaml#/Documentation" },
                { $ref: "./examples.yaml#/HelpWanted" },
              ]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
  post:
    operationId: addIssueLabels
    summary: Add labels to an issue
    description: >
      An issue can have 100 labels.
    tags: [Labels]
    x-source: inferred
    x-access: &triage
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: write }, { pull_requests: write }] }
      role: repo-triage
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/IssueLabels" }
          example: { labels: [speed] }
    responses:
      "200":
        description: The labels that the issue now has.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/Label" } }
            example:
              [
                { $ref: "./examples.yaml#/Bug" },
                { $ref: "./examples.yaml#/Documentation" },
                { $ref: "./examples.yaml#/HelpWanted" },
                { $ref: "./examples.yaml#/Speed" },
              ]
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  put:
    operationId: setIssueLabels
    summary: Replace an issue's labels
    description: >
      Without any labels, it removes them all.
    tags: [Labels]
    x-source: inferred
    x-access: *triage
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/IssueLabels" }
          example: { labels: [bug, speed] }
    responses:
      "200":
        description: The labels that the issue now has.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/Label" } }
            example: [{ $ref: "./examples.yaml#/Bug" }, { $ref: "./examples.yaml#/Speed" }]
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: clearIssueLabels
    summary: Remove all labels from an issue
    tags: [Labels]
    x-source: inferred
    x-access: *triage
    responses:
      "204": { description: The issue has no labels. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }

/repos/{owner}/{repo}/issues/{issue_number}/labels/{name}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
    - $ref: "./parameters.yaml#/LabelName"
  delete:
    operationId: removeIssueLabel
    summary: Remove a label from an issue
    description: >
      If the issue does not have the label, the answer is 404 with the message `Label does not exist`.
    tags: [Labels]
    x-source: inferred
    x-access: *triage
    responses:
      "200":
        description: The labels that the issue now has.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/Label" } }
            example: [{ $ref: "./examples.yaml#/Documentation" }, { $ref: "./examples.yaml#/HelpWanted" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }

/repos/{owner}/{repo}/milestones/{milestone_number}/labels:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../milestones/parameters.yaml#/MilestoneNumber"
  get:
    operationId: listMilestoneLabels
    summary: List the labels of a milestone's issues
    tags: [Labels]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of labels, by name.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/Label" } }
            example:
              [
                { $ref: "./examples.yaml#/Bug" },
                { $ref: "./examples.yaml#/Documentation" },
                { $ref: "./examples.yaml#/HelpWanted" },
              ]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
