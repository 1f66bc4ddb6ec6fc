DeployKey: { name: DEPLOY_KEY, created_at: "2026-01-01T12:00:00Z", updated_at: "2026-01-05T09:30:00Z" }
RegistryToken: { name: REGISTRY_TOKEN, created_at: "2026-01-02T08:15:00Z", updated_at: "2026-01-02T08:15:00Z" }

OrgDeployKey:
  $ref: "#/DeployKey"
  visibility: selected
  selected_repositories_url: https://forge.example/orgs/acme/actions/secrets/DEPLOY_KEY/repositories
BotDeployKey:
  $ref: "#/OrgDeployKey"
  selected_repositories_url: https://forge.example/orgs/acme/dependency-bot/secrets/DEPLOY_KEY/repositories
OrgRegistryToken: { $ref: "#/RegistryToken", visibility: all }

PublicKey: { key_id: "5681342097713408265", key: "C7wwOjLVT2r2qs6sUwZhb0yaWKkw4mZeqJDbYZyEzho=" }
Sealed:
  encrypted_value: "5oJB/jdcGixmLZZKga2pNdAHOEIeNwvAG0/jrz+3cncpYZW5D4asqTrrovIDbZJHd5l6nzh2mw=="
  key_id: "5681342097713408265"
SealedForSelected: { $ref: "#/Sealed", visibility: selected, selected_repository_ids: [1, 3] }
