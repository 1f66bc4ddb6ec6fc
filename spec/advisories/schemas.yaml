AdvisoryEcosystem:
  type: string
  enum: [rubygems, npm, pip, maven, nuget, composer, go, rust, erlang, actions, pub, other, swift]

AdvisorySeverity: { type: string, enum: [unknown, low, medium, high, critical] }

AdvisoryCreditType:
  type: string
  enum:
    - analyst
    - finder
    - reporter
    - coordinator
    - remediation_developer
    - remediation_reviewer
    - remediation_verifier
    - tool
    - sponsor
    - other

Cvss:
  type: object
  required: [vector_string, score]
  properties:
    vector_string: { type: [string, "null"] }
    score: { type: [number, "null"], minimum: 0, maximum: 10 }

Vulnerability:
  type: object
  required: [package, vulnerable_version_range, first_patched_version, vulnerable_functions]
  properties:
    package:
      type: object
      required: [ecosystem, name]
      properties:
        ecosystem: { $ref: "#/AdvisoryEcosystem" }
        name: { type: string }
    vulnerable_version_range: { type: [string, "null"], description: Null if the advisory names no versions. }
    first_patched_version: { type: [string, "null"] }
    vulnerable_functions: { type: array, items: { type: string } }

Advisory:
  type: object
  required:
    - id
    - ghsa_id
    - cve_id
    - url
    - html_url
    - repository_advisory_url
    - summary
    - description
    - type
    - severity
    - source_code_location
    - identifiers
    - references
    - published_at
    - updated_at
    - service_reviewed_at
    - nvd_published_at
    - withdrawn_at
    - vulnerabilities
    - cvss
    - cvss_severities
    - cwes
    - epss
    - credits
  properties:
    id: { type: integer, x-github: { absent: true } }
    ghsa_id: { type: string, description: "The id of the OSV record, or of the repository's advisory." }
    cve_id: { type: [string, "null"] }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    repository_advisory_url:
      type: [string, "null"]
      format: uri
      description: Null unless a repository that is still public has published it.
    summary: { type: string, maxLength: 1024 }
    description: { type: [string, "null"], maxLength: 65535 }
    type: { type: string, enum: [reviewed, malware, unreviewed] }
    severity: { $ref: "#/AdvisorySeverity" }
    source_code_location: { type: [string, "null"], format: uri }
    identifiers:
      type: array
      items:
        type: object
        required: [type, value]
        properties:
          type: { type: string, enum: [CVE, GHSA] }
          value: { type: string }
    references: { type: array, items: { type: string } }
    published_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    service_reviewed_at: { type: [string, "null"], format: date-time, x-github-name: github_reviewed_at }
    nvd_published_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    withdrawn_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    vulnerabilities: { type: array, items: { $ref: "#/Vulnerability" } }
    cvss: { $ref: "#/Cvss", description: The same as `cvss_severities.cvss_v3`. }
    cvss_severities:
      type: object
      required: [cvss_v3, cvss_v4]
      properties:
        cvss_v3: { $ref: "#/Cvss" }
        cvss_v4: { $ref: "#/Cvss" }
    cwes:
      type: array
      items:
        type: object
        required: [cwe_id, name]
        properties:
          cwe_id: { type: string }
          name: { type: string, description: "The id, until the names are imported." }
    epss:
      type: array
      description: Empty until a score for the advisory's CVE is imported.
      maxItems: 1
      x-github: { single: true }
      items:
        type: object
        required: [percentage, percentile]
        properties:
          percentage: { type: number, description: "The chance of an exploit within 30 days, from 0 to 1." }
          percentile: { type: string, description: The share of CVEs that score no higher., x-github: { type: number } }
    credits:
      type: array
      description: The credited people who have an account here.
      items:
        type: object
        required: [user, type]
        properties:
          user: { $ref: "../users/schemas.yaml#/SimpleUser" }
          type: { $ref: "#/AdvisoryCreditType" }
