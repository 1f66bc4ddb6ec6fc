Ci:
  id: 1
  node_id: W_kwABAQ
  name: CI
  path: .github/workflows/ci.yml
  state: active
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-05T09:30:00Z"
  url: https://forge.example/repos/acme/widgets/actions/workflows/1
  html_url: https://forge.example/acme/widgets/blob/main/.github/workflows/ci.yml
  badge_url: https://forge.example/acme/widgets/actions/workflows/ci.yml/badge.svg

Release:
  id: 2
  node_id: W_kwABAg
  name: Release
  path: .github/workflows/release.yml
  state: disabled_manually
  created_at: "2026-01-02T08:15:00Z"
  updated_at: "2026-01-06T16:40:00Z"
  url: https://forge.example/repos/acme/widgets/actions/workflows/2
  html_url: https://forge.example/acme/widgets/blob/main/.github/workflows/release.yml
  badge_url: https://forge.example/acme/widgets/actions/workflows/release.yml/badge.svg
