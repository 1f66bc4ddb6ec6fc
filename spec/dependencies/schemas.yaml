DependencyAlertState:
  type: string
  description: An alert that is not fixed becomes `auto_dismissed` when its advisory is withdrawn.
  enum: [open, fixed, dismissed, auto_dismissed]

DependencyAlertSeverity:
  type: string
  description: Where the advisory gives none, it is `critical` for malware and otherwise `low`.
  enum: [low, medium, high, critical]

DependencyScope: { type: string, enum: [runtime, development] }

DependencyPackage:
  type: object
  required: [ecosystem, name]
  properties:
    ecosystem: { $ref: "../advisories/schemas.yaml#/AdvisoryEcosystem" }
    name: { type: string }

DependencyVulnerability:
  type: object
  required: [package, severity, vulnerable_version_range, first_patched_version]
  properties:
    package: { $ref: "#/DependencyPackage" }
    severity: { $ref: "#/DependencyAlertSeverity" }
    vulnerable_version_range: { type: string }
    first_patched_version:
      type: [object, "null"]
      required: [identifier]
      properties: { identifier: { type: string } }

DependencyAdvisory:
  type: object
  description: The advisory as it is now.
  required:
    - ghsa_id
    - cve_id
    - summary
    - description
    - severity
    - vulnerabilities
    - cvss
    - cvss_severities
    - cwes
    - identifiers
    - references
    - published_at
    - updated_at
    - withdrawn_at
  properties:
    ghsa_id: { type: string }
    cve_id: { type: [string, "null"] }
    summary: { type: string }
    description: { type: string }
    severity: { $ref: "#/DependencyAlertSeverity" }
    vulnerabilities: { type: array, items: { $ref: "#/DependencyVulnerability" } }
    cvss:
      type: object
      description: Of version 3. Without a vector, the score is 0.
      required: [vector_string, score]
      properties:
        vector_string: { type: [string, "null"] }
        score: { type: number }
    cvss_severities:
      type: object
      required: [cvss_v3, cvss_v4]
      properties:
        cvss_v3: { $ref: "../advisories/schemas.yaml#/Cvss" }
        cvss_v4: { $ref: "../advisories/schemas.yaml#/Cvss" }
    epss:
      type: object
      description: Left out until a score for the advisory's CVE is imported.
      required: [percentage, percentile]
      properties:
        percentage: { type: number }
        percentile: { type: number }
    cwes:
      type: array
      items:
        type: object
        required: [cwe_id, name]
        properties: { cwe_id: { type: string }, name: { type: string } }
    identifiers:
      type: array
      items:
        type: object
        required: [type, value]
        properties: { type: { type: string, enum: [CVE, GHSA] }, value: { type: string } }
    references:
      type: array
      items:
        type: object
        required: [url]
        properties: { url: { type: string } }
    published_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    withdrawn_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }

DependencyAlert:
  type: object
  description: One advisory about one package of one manifest.
  required:
    - number
    - state
    - dependency
    - security_advisory
    - security_vulnerability
    - url
    - html_url
    - created_at
    - updated_at
    - dismissed_at
    - dismissed_by
    - dismissed_reason
    - dismissed_comment
    - fixed_at
    - auto_dismissed_at
  properties:
    number: { type: integer }
    state: { $ref: "#/DependencyAlertState" }
    dependency:
      type: object
      required: [package, manifest_path, scope, relationship]
      properties:
        package: { $ref: "#/DependencyPackage" }
        manifest_path: { type: string }
        scope: { type: [string, "null"], enum: [runtime, development, null] }
        relationship: { type: string, enum: [direct, transitive, unknown] }
    security_advisory: { $ref: "#/DependencyAdvisory" }
    security_vulnerability: { $ref: "#/DependencyVulnerability" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    dismissed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    dismissed_by: { $ref: "../issues/schemas.yaml#/OptionalUser" }
    dismissed_reason:
      type: [string, "null"]
      enum: [fix_started, inaccurate, no_bandwidth, not_used, tolerable_risk, null]
    dismissed_comment: { type: [string, "null"] }
    fixed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    auto_dismissed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }

DependencyAlertInRepository:
  allOf:
    - $ref: "#/DependencyAlert"
    - type: object
      required: [repository]
      properties:
        repository: { $ref: "../repositories/schemas.yaml#/MinimalRepository" }

DependencyMetadata:
  type: object
  additionalProperties:
    oneOf: [{ type: string }, { type: number }, { type: boolean }, { type: "null" }]

DependencyManifest:
  type: object
  required: [name]
  properties:
    name: { type: string, maxLength: 1024 }
    file:
      type: object
      properties:
        source_location:
          {
            type: string,
            maxLength: 1024,
            description: "The path in the repository. Without it, `name` stands for the path.",
          }
    resolved:
      type: object
      description: The packages, each under a key of your choice.
      additionalProperties:
        type: object
        properties:
          package_url: { type: string, maxLength: 2048, description: "As in `pkg:npm/%40acme/widgets@1.2.0`." }
          relationship: { type: string, enum: [direct, indirect] }
          scope: { $ref: "#/DependencyScope" }
          dependencies:
            type: array
            description: What this package needs, by the keys or package URLs of the same manifest. Others are ignored.
            items: { type: string }
          metadata:
            $ref: "#/DependencyMetadata"
            description: Only `license` is read. If it is an SPDX expression of listed licences, the SBOM shows it.

DependencySnapshot:
  type: object
  required: [version, job, sha, ref, detector, scanned]
  properties:
    version: { type: integer }
    job:
      type: object
      required: [id, correlator]
      properties:
        id: { type: string }
        correlator: { type: string, minLength: 1, maxLength: 255, description: The same in every run of one job. }
    sha: { type: string, pattern: "^[0-9a-fA-F]{40}$" }
    ref: { type: string, pattern: "^refs/" }
    detector:
      type: object
      required: [name, version, url]
      properties:
        name: { type: string, minLength: 1, maxLength: 255 }
        version: { type: string }
        url: { type: string }
    scanned: { type: string, format: date-time }
    manifests: { type: object, additionalProperties: { $ref: "#/DependencyManifest" } }

SpdxPackage:
  type: object
  required: [SPDXID, name, versionInfo, downloadLocation, filesAnalyzed, licenseDeclared]
  properties:
    SPDXID: { type: string }
    name: { type: string }
    versionInfo: { type: string }
    downloadLocation: { type: string }
    filesAnalyzed: { type: boolean }
    licenseDeclared: { type: string }
    externalRefs:
      type: array
      items:
        type: object
        required: [referenceCategory, referenceType, referenceLocator]
        properties:
          referenceCategory: { type: string, enum: [PACKAGE-MANAGER] }
          referenceType: { type: string, enum: [purl] }
          referenceLocator: { type: string }

SpdxDocument:
  type: object
  required: [SPDXID, spdxVersion, dataLicense, name, documentNamespace, creationInfo, packages, relationships]
  properties:
    SPDXID: { type: string }
    spdxVersion: { type: string }
    dataLicense: { type: string }
    name: { type: string }
    documentNamespace: { type: string }
    creationInfo:
      type: object
      required: [created, creators]
      properties:
        created: { $ref: "../shared/schemas.yaml#/Timestamp" }
        creators: { type: array, items: { type: string } }
    packages: { type: array, description: The repository comes first., items: { $ref: "#/SpdxPackage" } }
    relationships:
      type: array
      items:
        type: object
        required: [spdxElementId, relationshipType, relatedSpdxElement]
        properties:
          spdxElementId: { type: string }
          relationshipType: { type: string, enum: [DESCRIBES, DEPENDS_ON] }
          relatedSpdxElement: { type: string }
