AcmeCorp:
  id: "1"
  slug: acme-corp
  name: Acme Corporation
  node_id: E_kgAB
  avatar_url: https://forge.example/avatars/e/1
  description: ""
  website_url: null
  html_url: https://forge.example/enterprises/acme-corp
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

GlobexCorp:
  id: "2"
  slug: globex-corp
  name: Globex Corporation
  node_id: E_kgAC
  avatar_url: https://forge.example/avatars/e/2
  description: ""
  website_url: null
  html_url: https://forge.example/enterprises/globex-corp
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

Auditors:
  id: 1
  name: Auditors
  slug: ent:auditors
  url: https://forge.example/ext/enterprises/acme-corp/teams/auditors
  html_url: https://forge.example/enterprises/acme-corp/teams/auditors
  members_url: https://forge.example/ext/enterprises/acme-corp/teams/auditors/members{/member}
  group_id: null
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

Security:
  id: 2
  name: Security
  slug: ent:security
  url: https://forge.example/ext/enterprises/acme-corp/teams/security
  html_url: https://forge.example/enterprises/acme-corp/teams/security
  members_url: https://forge.example/ext/enterprises/acme-corp/teams/security/members{/member}
  group_id: null
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
