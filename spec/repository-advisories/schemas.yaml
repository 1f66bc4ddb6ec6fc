AdvisoryPackages:
  type: array
  maxItems: 50
  items:
    type: object
    required: [package]
    properties:
      package:
        type: object
        required: [ecosystem]
        properties:
          ecosystem: { $ref: "../advisories/schemas.yaml#/AdvisoryEcosystem" }
          name: { type: [string, "null"], maxLength: 255 }
      vulnerable_version_range:
        type: [string, "null"]
        maxLength: 255
        description: >
          Any text in a draft. To publish, write it as `< 1.4.2`, `>= 1.0, <= 1.4` or `= 1.2`, with `||` between several.
          Without it, every version below the patched one is affected.
      patched_versions: { type: [string, "null"], maxLength: 255, description: "As in `1.4.2`, or `1.4.2, 2.0.1`." }
      vulnerable_functions: { type: [array, "null"], maxItems: 20, items: { type: string, maxLength: 255 } }

AdvisoryCredits:
  type: [array, "null"]
  maxItems: 50
  items:
    type: object
    required: [login, type]
    properties:
      login: { type: string }
      type: { $ref: "../advisories/schemas.yaml#/AdvisoryCreditType" }

AdvisoryFindings:
  type: object
  properties:
    summary: { type: string, minLength: 1, maxLength: 1024 }
    description: { type: string, minLength: 1, maxLength: 65535 }
    vulnerabilities: { oneOf: [{ $ref: "#/AdvisoryPackages" }, { type: "null" }] }
    cwe_ids:
      type: [array, "null"]
      maxItems: 50
      items: { type: string, pattern: "^([Cc][Ww][Ee]-)?[0-9]{1,9}$" }
    severity:
      type: [string, "null"]
      enum: [critical, high, medium, low, null]
      description: Send this or `cvss_vector_string`. Each replaces the other.
    cvss_vector_string:
      type: [string, "null"]
      maxLength: 255
      description: Of version 3.0, 3.1 or 4.0. Its score gives the severity.

AdvisoryDetails:
  allOf:
    - $ref: "#/AdvisoryFindings"
    - type: object
      properties:
        cve_id: { type: [string, "null"], pattern: "^[Cc][Vv][Ee]-[0-9]{4}-[0-9]{4,19}$" }
        credits: { $ref: "#/AdvisoryCredits" }

VulnerabilityReport:
  allOf:
    - $ref: "#/AdvisoryFindings"
    - &fresh
      type: object
      required: [summary, description]
      properties:
        summary: { type: string }
        description: { type: string }
        start_private_fork: { type: boolean, description: "There are no temporary forks, so true is 422." }

NewRepositoryAdvisory:
  allOf:
    - $ref: "#/AdvisoryDetails"
    - *fresh

RepositoryAdvisoryChanges:
  allOf:
    - $ref: "#/AdvisoryDetails"
    - type: object
      properties:
        state: { type: string, enum: [published, closed, draft] }
        collaborating_users:
          { type: [array, "null"], maxItems: 50, items: { type: string }, description: Logins. It replaces the list. }
        collaborating_teams:
          type: [array, "null"]
          maxItems: 50
          items: { type: string }
          description: Slugs of the owner's teams. It replaces the list.

RepositoryAdvisory:
  type: object
  required:
    - ghsa_id
    - cve_id
    - url
    - html_url
    - summary
    - description
    - severity
    - author
    - publisher
    - identifiers
    - state
    - created_at
    - updated_at
    - published_at
    - closed_at
    - withdrawn_at
    - submission
    - vulnerabilities
    - cvss
    - cvss_severities
    - cwes
    - cwe_ids
    - credits
    - credits_detailed
    - collaborating_users
    - collaborating_teams
    - private_fork
  properties:
    ghsa_id: { type: string }
    cve_id: { type: [string, "null"] }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    summary: { type: string }
    description: { type: string }
    severity: { type: [string, "null"], enum: [critical, high, medium, low, null] }
    author:
      oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }]
      description: Like `submission` and the collaborators, it is null for those who could not see the draft.
    publisher: { oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }] }
    identifiers:
      type: array
      items:
        type: object
        required: [type, value]
        properties:
          type: { type: string, enum: [CVE, GHSA] }
          value: { type: string }
    state: { type: string, enum: [triage, draft, published, withdrawn, closed] }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    published_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    closed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    withdrawn_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    submission:
      type: [object, "null"]
      description: Null unless it began as a private report.
      required: [accepted]
      properties: { accepted: { type: boolean } }
    vulnerabilities:
      type: array
      items:
        type: object
        required: [package, vulnerable_version_range, patched_versions, vulnerable_functions]
        properties:
          package:
            type: object
            required: [ecosystem, name]
            properties:
              ecosystem: { $ref: "../advisories/schemas.yaml#/AdvisoryEcosystem" }
              name: { type: [string, "null"] }
          vulnerable_version_range: { type: [string, "null"] }
          patched_versions: { type: [string, "null"] }
          vulnerable_functions: { type: array, items: { type: string } }
    cvss: { $ref: "../advisories/schemas.yaml#/Cvss", description: The same as `cvss_severities.cvss_v3`. }
    cvss_severities:
      type: object
      required: [cvss_v3, cvss_v4]
      properties:
        cvss_v3: { $ref: "../advisories/schemas.yaml#/Cvss" }
        cvss_v4: { $ref: "../advisories/schemas.yaml#/Cvss" }
    cwes:
      type: array
      items:
        type: object
        required: [cwe_id, name]
        properties: { cwe_id: { type: string }, name: { type: string } }
    cwe_ids: { type: array, items: { type: string } }
    credits: { $ref: "#/AdvisoryCredits" }
    credits_detailed:
      type: array
      items:
        type: object
        required: [user, type, state]
        properties:
          user: { $ref: "../users/schemas.yaml#/SimpleUser" }
          type: { $ref: "../advisories/schemas.yaml#/AdvisoryCreditType" }
          state: { type: string, enum: [accepted], description: A credit needs no consent here. }
    collaborating_users: { type: [array, "null"], items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
    collaborating_teams:
      type: [array, "null"]
      description: Those that the caller may see.
      items: { $ref: "../organizations/schemas.yaml#/Team" }
    private_fork: { type: "null" }
