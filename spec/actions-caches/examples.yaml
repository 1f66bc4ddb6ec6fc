PackagesCache:
  id: 1
  ref: refs/heads/main
  key: npm-linux-5d41402a
  version: v1
  size_in_bytes: 20480
  last_accessed_at: "2026-01-02T09:30:00Z"
  created_at: "2026-01-01T12:04:00Z"

CompilerCache:
  id: 2
  ref: refs/heads/main
  key: tsc-linux-7d793037
  version: v1
  size_in_bytes: 4096
  last_accessed_at: "2026-01-01T12:05:00Z"
  created_at: "2026-01-01T12:05:00Z"

WidgetsCacheUsage: { full_name: acme/widgets, active_caches_size_in_bytes: 24576, active_caches_count: 2 }
