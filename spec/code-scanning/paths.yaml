/repos/{owner}/{repo}/code-scanning/alerts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listCodeScanningAlerts
    summary: List a repository's code scanning alerts
    description: |
      Those that have been found on the default branch, or on the ref that is asked for, each with its state there.
    tags: [Code scanning]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ security_events: read }] }
      role: repo-write
      orRoleWith: [manage_security_products]
    parameters:
      - $ref: "./parameters.yaml#/ToolName"
      - $ref: "./parameters.yaml#/ToolGuid"
      - $ref: "./parameters.yaml#/Ref"
      - $ref: "./parameters.yaml#/Pull"
      - $ref: "./parameters.yaml#/State"
      - $ref: "./parameters.yaml#/Severity"
      - $ref: "./parameters.yaml#/Sort"
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of alerts.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/CodeScanningAlert" } }
            example: [{ $ref: "./examples.yaml#/LaterAlert" }, { $ref: "./examples.yaml#/Alert" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/code-scanning/alerts/{alert_number}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/AlertNumber"
  get:
    operationId: getCodeScanningAlert
    summary: Get a code scanning alert
    description: |
      It has its state on the default branch. One that was never found there is open while any ref has it.
    tags: [Code scanning]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The alert.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CodeScanningAlert" }
            example: { $ref: "./examples.yaml#/Alert" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateCodeScanningAlert
    summary: Dismiss or reopen a code scanning alert
    description: |
      A dismissal holds on every ref, and also if the alert is fixed and comes back.

      Under a security configuration with `code_scanning_delegated_alert_dismissal`, only the organization's owners and
      security managers may dismiss. Anyone else gets 403, as there are no requests for a dismissal.
    tags: [Code scanning]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ security_events: write }] }
      role: repo-write
      orRoleWith: [manage_security_products]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/CodeScanningAlertChange" }
          example: { state: dismissed, dismissed_reason: false positive, dismissed_comment: The caller checks it. }
    responses:
      "200":
        description: The alert.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CodeScanningAlert" }
            example:
              $ref: "./examples.yaml#/Alert"
              state: dismissed
              dismissed_by: { $ref: "../users/examples.yaml#/Ada" }
              dismissed_at: "2026-01-01T12:00:00Z"
              dismissed_reason: false positive
              dismissed_comment: The caller checks it.
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/AlertNumber"
  get:
    operationId: listCodeScanningInstances
    summary: List a code scanning alert's instances
    description: |
      One for each ref and category in which it has been found, oldest first.
    tags: [Code scanning]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/Ref"
      - $ref: "./parameters.yaml#/Pull"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of instances.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/CodeScanningInstance" } }
            example: [{ $ref: "./examples.yaml#/Instance" }, { $ref: "./examples.yaml#/InstanceOnPull" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/code-scanning/analyses:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listCodeScanningAnalyses
    summary: List a repository's analyses
    description: |
      Those of every ref, newest first.
    tags: [Code scanning]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/ToolName"
      - $ref: "./parameters.yaml#/ToolGuid"
      - $ref: "./parameters.yaml#/Ref"
      - $ref: "./parameters.yaml#/Pull"
      - { name: sarif_id, in: query, description: Only those of this upload., schema: { type: string } }
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of analyses.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/CodeScanningAnalysis" } }
            example: [{ $ref: "./examples.yaml#/LaterAnalysis" }, { $ref: "./examples.yaml#/Analysis" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/AnalysisId"
  get:
    operationId: getCodeScanningAnalysis
    summary: Get an analysis
    description: |
      With `Accept: application/sarif+json` it is a SARIF log of what was kept: each result's rule, message and first
      location, with the properties `github/alertNumber` and `github/alertUrl`.
    tags: [Code scanning]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The analysis.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CodeScanningAnalysis" }
            example: { $ref: "./examples.yaml#/Analysis" }
          application/sarif+json:
            schema: { $ref: "./schemas.yaml#/SarifLog" }
            example:
              $schema: https://json.schemastore.org/sarif-2.1.0.json
              version: 2.1.0
              runs: [{ tool: { driver: { name: Spinlint, rules: [] } }, results: [] }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteCodeScanningAnalysis
    summary: Delete an analysis
    description: |
      Only the latest of a ref, tool and category can be deleted. Their alerts go back to what the analysis before it
      found, and an alert that no other analysis has found is deleted.
    tags: [Code scanning]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ security_events: write }] }
      role: repo-write
      orRoleWith: [manage_security_products]
    parameters:
      - name: confirm_delete
        in: query
        allowEmptyValue: true
        description: Needed to delete the only analysis that is left. Any value but `false` confirms, an empty one too.
        schema: { type: string }
    responses:
      "200":
        description: What can be deleted next.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CodeScanningDeletion" }
            example: { $ref: "./examples.yaml#/Deletion" }
      "400": { $ref: "../shared/responses.yaml#/BadRequest" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/code-scanning/sarifs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: uploadSarif
    summary: Upload a SARIF file
    description: |
      Takes SARIF 2.1.0, which a job then turns into analyses and alerts. Ask the receipt's `url` how that went.

      The ref and the commit must exist. `sarif` is 400 unless it is gzip in Base64, and 413 over 10 MiB, or over 64 MiB
      unpacked. While 50 uploads for the ref are pending, another is 429. `started_at` and `validate` are ignored.

      A fork's job that asks for `security-events: write` can upload for the refs of its own pull request, and only for
      the commits that it runs on. It cannot read alerts.
    tags: [Code scanning]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ security_events: write }] }
      role: repo-write
      orRoleWith: [manage_security_products]
      orForkRun: true
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewSarifUpload" }
          example: { $ref: "./examples.yaml#/Upload" }
    responses:
      "202":
        description: The upload is pending.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SarifReceipt" }
            example: { $ref: "./examples.yaml#/Receipt" }
      "400": { $ref: "../shared/responses.yaml#/BadRequest" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "413": { $ref: "../shared/responses.yaml#/TooLarge" }

/repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - name: sarif_id
      in: path
      required: true
      description: The `id` of the upload's receipt.
      schema: { type: string }
      example: 3f2b8c1e-7a54-4d09-9b6e-0c5d1a2e4f68
  get:
    operationId: getSarifUpload
    summary: Get the status of an upload
    description: |
      An upload that fails changes no alert. A fork's job sees only the uploads for its own pull request.
    tags: [Code scanning]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ security_events: read }] }
      role: repo-write
      orRoleWith: [manage_security_products]
      orForkRun: true
    responses:
      "200":
        description: The status.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SarifStatus" }
            example: { $ref: "./examples.yaml#/Status" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/code-scanning/alerts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgCodeScanningAlerts
    summary: List an organization's code scanning alerts
    description: |
      Those on the default branch of each repository whose alerts the caller may see.
    tags: [Code scanning]
    x-source: inferred
    x-access:
      tokens: [classic, oauth, fine-grained, app-user, installation]
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ security_events: read }] }
      role: org-member
    parameters:
      - $ref: "./parameters.yaml#/ToolName"
      - $ref: "./parameters.yaml#/ToolGuid"
      - $ref: "./parameters.yaml#/State"
      - $ref: "./parameters.yaml#/Severity"
      - $ref: "./parameters.yaml#/Sort"
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of alerts.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/CodeScanningAlert" } }
            example:
              - $ref: "./examples.yaml#/LaterAlert"
                repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
              - $ref: "./examples.yaml#/Alert"
                repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
