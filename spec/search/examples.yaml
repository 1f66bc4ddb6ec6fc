Spin:
  name: spin.ts
  path: src/spin.ts
  sha: 453adcd6611d3194ab2a4eb3cfe184fd4500ca00
  url: https://forge.example/repositories/1/contents/src/spin.ts?ref=7d1b31e74ee336d15cbd21741bc88a537ed063a0
  git_url: https://forge.example/repositories/1/git/blobs/453adcd6611d3194ab2a4eb3cfe184fd4500ca00
  html_url: https://forge.example/acme/widgets/blob/7d1b31e74ee336d15cbd21741bc88a537ed063a0/src/spin.ts
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
  score: 1
  file_size: 60
  language: TypeScript

SpinMatch:
  object_url: https://forge.example/repositories/1/contents/src/spin.ts?ref=7d1b31e74ee336d15cbd21741bc88a537ed063a0
  object_type: FileContent
  property: content
  fragment: "export const spin = (turns: number): number => turns * 360;"
  matches: [{ text: spin, indices: [13, 17] }]

Readme:
  name: README.md
  path: README.md
  sha: 097bbeec9d6fd565e250f92553b246a1e29c0c61
  url: https://forge.example/repositories/1/contents/README.md?ref=7d1b31e74ee336d15cbd21741bc88a537ed063a0
  git_url: https://forge.example/repositories/1/git/blobs/097bbeec9d6fd565e250f92553b246a1e29c0c61
  html_url: https://forge.example/acme/widgets/blob/7d1b31e74ee336d15cbd21741bc88a537ed063a0/README.md
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
  score: 1
  file_size: 10
  language: Markdown

ReadmeMatch:
  object_url: https://forge.example/repositories/1/contents/README.md?ref=7d1b31e74ee336d15cbd21741bc88a537ed063a0
  object_type: FileContent
  property: content
  fragment: "# Widgets"
  matches: [{ text: Widgets, indices: [2, 9] }]

WidgetsTopic:
  name: widgets
  display_name: null
  short_description: null
  description: null
  created_by: null
  released: null
  featured: false
  curated: false
  repository_count: 1
  created_at: "2026-01-01T10:00:00Z"
  updated_at: "2026-01-01T10:00:00Z"
