Heart:
  id: 1
  node_id: REA_kgAB
  user: { $ref: "../users/examples.yaml#/Ada" }
  content: heart
  created_at: "2026-01-01T10:25:00Z"

Rocket:
  id: 2
  node_id: REA_kgAC
  user: { $ref: "../users/examples.yaml#/Ada" }
  content: rocket
  created_at: "2026-01-01T10:26:00Z"

NoReactions:
  url: https://forge.example/repos/acme/widgets/issues/2/reactions
  total_count: 0
  "+1": 0
  "-1": 0
  laugh: 0
  hooray: 0
  confused: 0
  heart: 0
  rocket: 0
  eyes: 0
