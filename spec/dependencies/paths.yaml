/repos/{owner}/{repo}/dependency-graph/snapshots:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: createDependencySnapshot
    summary: Submit a snapshot of a repository's dependencies
    description: >
      It replaces the snapshot with the same `detector.name` and `job.correlator`, so one without manifests clears
      that. The alerts follow a moment later. The result is `ACCEPTED`, and nothing changes, if `ref` is not the default
      branch or the stored snapshot was `scanned` later. The answer is 404 while the dependency graph is off.
    tags: [Dependencies]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/DependencySnapshot" }
          example:
            version: 0
            job: { id: "42", correlator: build }
            sha: 5f1d3c0a9b8e7d6c5b4a39281706f5e4d3c2b1a0
            ref: refs/heads/main
            detector: { name: lock-reader, version: 1.0.0, url: "https://ci.example/lock-reader" }
            scanned: "2026-01-01T12:00:00Z"
            manifests:
              package-lock.json:
                name: package-lock.json
                resolved:
                  widgets: { package_url: "pkg:npm/%40acme/widgets@1.2.0", relationship: direct, scope: runtime }
    responses:
      "201":
        description: What became of the snapshot.
        content:
          application/json:
            schema:
              type: object
              required: [id, created_at, result, message]
              properties:
                id: { type: integer }
                created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
                result: { type: string, enum: [SUCCESS, ACCEPTED] }
                message: { type: string }
            example:
              id: 1
              created_at: "2026-01-01T12:00:00Z"
              result: SUCCESS
              message: Dependency results for the repo have been successfully updated.
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/dependency-graph/sbom:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: exportSbom
    summary: Export a repository's software bill of materials
    description: It lists the packages of the submitted snapshots. The answer is 404 while the dependency graph is off.
    tags: [Dependencies]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    responses:
      "200":
        description: An SPDX 2.3 document.
        content:
          application/json:
            schema:
              type: object
              required: [sbom]
              properties:
                sbom: { $ref: "./schemas.yaml#/SpdxDocument" }
            example:
              sbom:
                SPDXID: SPDXRef-DOCUMENT
                spdxVersion: SPDX-2.3
                dataLicense: CC0-1.0
                name: acme/widgets
                documentNamespace: https://forge.example/acme/widgets/sbom/6b1f0c2d9e8a7b34
                creationInfo: { created: "2026-01-01T12:00:00Z", creators: ["Tool: forgeline"] }
                packages:
                  - SPDXID: SPDXRef-Repository
                    name: acme/widgets
                    versionInfo: main
                    downloadLocation: NOASSERTION
                    filesAnalyzed: false
                    licenseDeclared: MIT
                  - SPDXID: SPDXRef-acme-widgets-0c4e7a19d25b83f6
                    name: "@acme/widgets"
                    versionInfo: 1.2.0
                    downloadLocation: NOASSERTION
                    filesAnalyzed: false
                    licenseDeclared: NOASSERTION
                    externalRefs:
                      - referenceCategory: PACKAGE-MANAGER
                        referenceType: purl
                        referenceLocator: pkg:npm/%40acme/widgets@1.2.0
                relationships:
                  - {
                      spdxElementId: SPDXRef-DOCUMENT,
                      relationshipType: DESCRIBES,
                      relatedSpdxElement: SPDXRef-Repository,
                    }
                  - spdxElementId: SPDXRef-Repository
                    relationshipType: DEPENDS_ON
                    relatedSpdxElement: SPDXRef-acme-widgets-0c4e7a19d25b83f6
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/dependency-bot/alerts:
  x-github-path: /repos/{owner}/{repo}/dependabot/alerts
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listDependencyAlerts
    summary: List a repository's dependency alerts
    description: The answer is 403 while the repository's alerts are off.
    tags: [Dependencies]
    x-source: inferred
    x-access: &readAlerts
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ vulnerability_alerts: read }] }
      role: repo-write
      orRoleWith: [manage_security_products]
    parameters:
      - name: manifest
        in: query
        description: Any of these manifests' paths, with commas between them.
        schema: { type: array, maxItems: 100, items: { type: string } }
      - $ref: "./parameters.yaml#/DependencyAlertStates"
      - $ref: "./parameters.yaml#/DependencyAlertSeverities"
      - $ref: "./parameters.yaml#/DependencyAlertEcosystems"
      - $ref: "./parameters.yaml#/DependencyAlertPackages"
      - $ref: "./parameters.yaml#/DependencyAlertEpss"
      - $ref: "./parameters.yaml#/DependencyAlertHas"
      - $ref: "./parameters.yaml#/DependencyAlertScope"
      - $ref: "./parameters.yaml#/DependencyAlertSort"
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/DependencyAlertBefore"
      - $ref: "./parameters.yaml#/DependencyAlertAfter"
    responses:
      "200":
        description: A page of alerts.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/DependencyAlert" } }
            example: [{ $ref: "./examples.yaml#/FixedScriptingAlert" }, { $ref: "./examples.yaml#/ScriptingAlert" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/dependency-bot/alerts/{alert_number}:
  x-github-path: /repos/{owner}/{repo}/dependabot/alerts/{alert_number}
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - name: alert_number
      in: path
      required: true
      description: The alert's number in its repository.
      schema: { type: integer }
      example: 1
  get:
    operationId: getDependencyAlert
    summary: Get a dependency alert
    tags: [Dependencies]
    x-source: inferred
    x-access: *readAlerts
    responses:
      "200":
        description: The alert.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/DependencyAlert" }
            example: { $ref: "./examples.yaml#/ScriptingAlert" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateDependencyAlert
    summary: Dismiss or reopen a dependency alert
    description: An alert that is `fixed` or `auto_dismissed` cannot be changed, and the answer is 409.
    tags: [Dependencies]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ vulnerability_alerts: write }] }
      role: repo-write
      orRoleWith: [manage_security_products]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [state]
            properties:
              state: { type: string, enum: [dismissed, open] }
              dismissed_reason:
                type: string
                description: Required to dismiss.
                enum: [fix_started, inaccurate, no_bandwidth, not_used, tolerable_risk]
              dismissed_comment: { type: string, maxLength: 280 }
          example: { state: dismissed, dismissed_reason: not_used, dismissed_comment: We show no labels. }
    responses:
      "200":
        description: The alert.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/DependencyAlert" }
            example:
              $ref: "./examples.yaml#/ScriptingAlert"
              state: dismissed
              dismissed_at: "2026-01-01T12:00:00Z"
              dismissed_by: { $ref: "../users/examples.yaml#/Ada" }
              dismissed_reason: not_used
              dismissed_comment: We show no labels.
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/dependency-bot/alerts:
  x-github-path: /orgs/{org}/dependabot/alerts
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgDependencyAlerts
    summary: List an organization's dependency alerts
    description: It leaves out the repositories whose alerts are off.
    tags: [Dependencies]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ vulnerability_alerts: read }] }
      role: org-owner
      orRoleWith: [manage_security_products]
    parameters:
      - $ref: "./parameters.yaml#/DependencyAlertStates"
      - $ref: "./parameters.yaml#/DependencyAlertSeverities"
      - $ref: "./parameters.yaml#/DependencyAlertEcosystems"
      - $ref: "./parameters.yaml#/DependencyAlertPackages"
      - $ref: "./parameters.yaml#/DependencyAlertEpss"
      - $ref: "./parameters.yaml#/DependencyAlertHas"
      - $ref: "./parameters.yaml#/DependencyAlertScope"
      - $ref: "./parameters.yaml#/DependencyAlertSort"
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/DependencyAlertBefore"
      - $ref: "./parameters.yaml#/DependencyAlertAfter"
      - name: artifact_registry
        in: query
        description: &noRecords Matches no alert, as the server keeps no records of artifacts.
        schema: { type: string }
      - { name: artifact_registry_url, in: query, description: *noRecords, schema: { type: string } }
      - { name: runtime_risk, in: query, description: *noRecords, schema: { type: string } }
    responses:
      "200": &alertsInRepositories
        description: A page of alerts.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/DependencyAlertInRepository" } }
            example:
              [
                { $ref: "./examples.yaml#/FixedScriptingAlertInWidgets" },
                { $ref: "./examples.yaml#/ScriptingAlertInWidgets" },
              ]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/enterprises/{enterprise}/dependency-bot/alerts:
  x-github-path: /enterprises/{enterprise}/dependabot/alerts
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
  get:
    operationId: listEnterpriseDependencyAlerts
    summary: List an enterprise's dependency alerts
    description: It holds the alerts that the caller may see in the repositories of the enterprise's organizations.
    tags: [Dependencies]
    x-source: inferred
    x-access: { tokens: [classic, oauth], scopes: [security_events], role: none }
    parameters:
      - $ref: "./parameters.yaml#/DependencyAlertStates"
      - $ref: "./parameters.yaml#/DependencyAlertSeverities"
      - $ref: "./parameters.yaml#/DependencyAlertEcosystems"
      - $ref: "./parameters.yaml#/DependencyAlertPackages"
      - $ref: "./parameters.yaml#/DependencyAlertEpss"
      - $ref: "./parameters.yaml#/DependencyAlertHas"
      - $ref: "./parameters.yaml#/DependencyAlertScope"
      - $ref: "./parameters.yaml#/DependencyAlertSort"
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/DependencyAlertBefore"
      - $ref: "./parameters.yaml#/DependencyAlertAfter"
    responses:
      "200": *alertsInRepositories
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/automated-security-fixes:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getAutomatedSecurityFixes
    summary: Check whether a repository asks for security updates
    description: >
      This is the feature `dependency_bot_security_updates`. The server opens no pull requests itself: the setting
      tells an update bot of yours whether the repository wants them.
    tags: [Dependencies]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: read }] }
      role: repo-admin
      orRoleWith: [manage_security_products]
    responses:
      "200":
        description: The setting.
        content:
          application/json:
            schema:
              type: object
              required: [enabled, paused]
              properties:
                enabled: { type: boolean }
                paused:
                  type: boolean
                  description: True whenever it is enabled, as the server opens no updates.
            example: { enabled: true, paused: true }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: enableAutomatedSecurityFixes
    summary: Ask for security updates in a repository
    description: The repository's vulnerability alerts must be on. The server opens no pull requests itself.
    tags: [Dependencies]
    x-source: inferred
    x-access: &switchFixes
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
      orRoleWith: [manage_security_products]
    responses:
      "204": { description: The setting is on. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: disableAutomatedSecurityFixes
    summary: Stop asking for security updates in a repository
    tags: [Dependencies]
    x-source: inferred
    x-access: *switchFixes
    responses:
      "204": { description: The setting is off. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
