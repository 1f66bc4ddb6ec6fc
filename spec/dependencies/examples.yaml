ScriptingAlert:
  number: 1
  state: open
  dependency:
    package: &widgets { ecosystem: npm, name: "@acme/widgets" }
    manifest_path: package-lock.json
    scope: runtime
    relationship: direct
  security_vulnerability: &vulnerability
    package: *widgets
    severity: medium
    vulnerable_version_range: ">= 1.0.0, < 1.4.2"
    first_patched_version: { identifier: 1.4.2 }
  security_advisory:
    ghsa_id: GHSA-2c3f-4g5h-6j7m
    cve_id: CVE-2025-900001
    summary: Cross-site scripting in widget labels
    description: A widget's label is written to the page without escaping.
    severity: medium
    vulnerabilities: [*vulnerability]
    cvss: { $ref: "../advisories/examples.yaml#/WidgetScripting/cvss" }
    cvss_severities: { $ref: "../advisories/examples.yaml#/WidgetScripting/cvss_severities" }
    epss: { percentage: 0.00045, percentile: 0.16001 }
    cwes: [{ cwe_id: CWE-79, name: Cross-site Scripting }]
    identifiers: { $ref: "../advisories/examples.yaml#/WidgetScripting/identifiers" }
    references: [{ url: "https://forge.example/acme/widgets" }]
    published_at: "2025-11-03T09:00:00Z"
    updated_at: "2025-11-10T09:00:00Z"
    withdrawn_at: null
  url: https://forge.example/repos/acme/widgets/dependency-bot/alerts/1
  html_url: https://forge.example/acme/widgets/security/dependencies/1
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
  dismissed_at: null
  dismissed_by: null
  dismissed_reason: null
  dismissed_comment: null
  fixed_at: null
  auto_dismissed_at: null

ScriptingAlertInWidgets:
  $ref: "#/ScriptingAlert"
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }

FixedScriptingAlert:
  $ref: "#/ScriptingAlert"
  number: 2
  state: fixed
  dependency: { package: *widgets, manifest_path: demo/package-lock.json, scope: development, relationship: transitive }
  url: https://forge.example/repos/acme/widgets/dependency-bot/alerts/2
  html_url: https://forge.example/acme/widgets/security/dependencies/2
  fixed_at: "2026-01-01T12:00:00Z"

FixedScriptingAlertInWidgets:
  $ref: "#/FixedScriptingAlert"
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
