LinuxBuild:
  url: https://forge.example/repos/acme/widgets/releases/assets/1
  id: 1
  node_id: RA_kwABAQ
  name: widgets-linux.tar.gz
  label: Linux
  uploader: { $ref: "../users/examples.yaml#/Ada" }
  content_type: application/gzip
  state: uploaded
  size: 48213
  digest: sha256:2d7c51e0a9b84f36c1e5d0798b3a6f42e9c8d1b07a5f3e62c4d9b8a1f0e7c356
  download_count: 12
  created_at: "2026-01-01T11:01:00Z"
  updated_at: "2026-01-01T11:01:00Z"
  browser_download_url: https://forge.example/acme/widgets/releases/download/v1.0.0/widgets-linux.tar.gz

Checksums:
  $ref: "#/LinuxBuild"
  url: https://forge.example/repos/acme/widgets/releases/assets/2
  id: 2
  node_id: RA_kwABAg
  name: checksums.txt
  label: Checksums
  content_type: text/plain
  size: 87
  digest: sha256:91b6e3f08c2a7d45e1f9b0c63a8d5274f6e0c1a9b3d7852e4f6a0c9d1b8e3a75
  download_count: 3
  browser_download_url: https://forge.example/acme/widgets/releases/download/v1.0.0/checksums.txt

FirstRelease:
  url: https://forge.example/repos/acme/widgets/releases/1
  assets_url: https://forge.example/repos/acme/widgets/releases/1/assets
  upload_url: https://forge.example/repos/acme/widgets/releases/1/assets{?name,label}
  html_url: https://forge.example/acme/widgets/releases/tag/v1.0.0
  id: 1
  node_id: RE_kwABAQ
  author: { $ref: "../users/examples.yaml#/Ada" }
  tag_name: v1.0.0
  target_commitish: main
  name: Widgets 1.0
  draft: false
  immutable: false
  prerelease: false
  created_at: "2026-01-01T10:00:00Z"
  updated_at: "2026-01-01T11:01:00Z"
  published_at: "2026-01-01T11:00:00Z"
  assets: [{ $ref: "#/Checksums" }, { $ref: "#/LinuxBuild" }]
  tarball_url: https://forge.example/repos/acme/widgets/tarball/v1.0.0
  zipball_url: https://forge.example/repos/acme/widgets/zipball/v1.0.0
  body: Widgets can spin.

NextDraft:
  $ref: "#/FirstRelease"
  url: https://forge.example/repos/acme/widgets/releases/2
  assets_url: https://forge.example/repos/acme/widgets/releases/2/assets
  upload_url: https://forge.example/repos/acme/widgets/releases/2/assets{?name,label}
  html_url: https://forge.example/acme/widgets/releases/tag/untagged-2
  id: 2
  node_id: RE_kwABAg
  tag_name: v1.1.0
  name: Widgets 1.1
  draft: true
  created_at: "2026-01-01T11:30:00Z"
  updated_at: "2026-01-01T11:30:00Z"
  published_at: null
  assets: []
  tarball_url: null
  zipball_url: null
  body: Widgets spin faster.
