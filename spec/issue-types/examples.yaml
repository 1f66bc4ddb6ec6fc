Task: &task
  id: 1
  node_id: IT_kwAFAQ
  name: Task
  description: A piece of work
  color: yellow
  is_enabled: true
  created_at: "2026-01-01T10:00:00Z"
  updated_at: "2026-01-01T10:00:00Z"

Epic:
  <<: *task
  id: 7
  node_id: IT_kwAFBw
  name: Epic
  description: Work for several weeks
  color: purple
