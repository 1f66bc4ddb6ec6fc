BuildOutput:
  id: 1
  node_id: AR_kgDOAAAAAQ
  name: build-output
  size_in_bytes: 48213
  url: https://forge.example/repos/acme/widgets/actions/artifacts/1
  archive_download_url: https://forge.example/repos/acme/widgets/actions/artifacts/1/zip
  expired: false
  digest: sha256:6f1c0d4be2a97c35d8e07b41a9f3c62d5e8b7a1093c4f5d26e0b8a7c9d1e3f52
  created_at: "2026-01-01T12:04:00Z"
  updated_at: "2026-01-01T12:04:00Z"
  expires_at: "2026-04-01T12:04:00Z"
  workflow_run:
    id: 1
    repository_id: 1
    head_repository_id: 1
    head_branch: main
    head_sha: 3f7a9c1e5b2d4086a1c3e5f7092b4d6f8a0c2e41

CoverageReport:
  $ref: "#/BuildOutput"
  id: 2
  node_id: AR_kgDOAAAAAg
  name: coverage
  size_in_bytes: 9120
  url: https://forge.example/repos/acme/widgets/actions/artifacts/2
  archive_download_url: https://forge.example/repos/acme/widgets/actions/artifacts/2/zip
  digest: sha256:b04e7d19c6a2f8531d9e0c7b4a6f2e85d3c1907f5b8a4e6d2c0f1a3b5d7e9c68
