Findings:
  summary: Path traversal in widget themes
  description: A theme's name can lead outside the folder of themes.
  severity: high
  cwe_ids: [CWE-22]
  vulnerabilities:
    - package: { ecosystem: npm, name: "@acme/themes" }
      vulnerable_version_range: < 2.1.0
      patched_versions: 2.1.0
      vulnerable_functions: [loadTheme]

Draft:
  $ref: "#/Findings"
  ghsa_id: GHSA-vx3c-9m2p-q7wf
  cve_id: null
  url: https://forge.example/repos/acme/widgets/security-advisories/GHSA-vx3c-9m2p-q7wf
  html_url: https://forge.example/acme/widgets/security/advisories/GHSA-vx3c-9m2p-q7wf
  author: { $ref: "../users/examples.yaml#/Ada" }
  publisher: null
  identifiers: [{ type: GHSA, value: GHSA-vx3c-9m2p-q7wf }]
  state: draft
  created_at: "2026-01-01T10:00:00Z"
  updated_at: "2026-01-01T10:00:00Z"
  published_at: null
  closed_at: null
  withdrawn_at: null
  submission: null
  cvss: &unscored { vector_string: null, score: null }
  cvss_severities: { cvss_v3: *unscored, cvss_v4: *unscored }
  cwes: [{ cwe_id: CWE-22, name: Path Traversal }]
  credits: []
  credits_detailed: []
  collaborating_users: []
  collaborating_teams: []
  private_fork: null

Report:
  $ref: "#/Draft"
  ghsa_id: GHSA-w5rq-h8f4-c6jx
  url: https://forge.example/repos/acme/widgets/security-advisories/GHSA-w5rq-h8f4-c6jx
  html_url: https://forge.example/acme/widgets/security/advisories/GHSA-w5rq-h8f4-c6jx
  identifiers: [{ type: GHSA, value: GHSA-w5rq-h8f4-c6jx }]
  state: triage
  author: &cy { $ref: "../users/examples.yaml#/Cy" }
  submission: { accepted: false }
  credits: [{ login: cy, type: reporter }]
  credits_detailed: [{ user: *cy, type: reporter, state: accepted }]
  collaborating_users: [*cy]
