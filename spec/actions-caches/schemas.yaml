CacheEntry:
  type: object
  required: [id, ref, key, version, size_in_bytes, last_accessed_at, created_at]
  properties:
    id: { type: integer }
    ref: { type: string, description: The ref of the run that saved it. }
    key: { type: string }
    version: { type: string, description: Tells apart entries with one key whose contents are laid out differently. }
    size_in_bytes: { type: integer }
    last_accessed_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

CacheEntries:
  type: object
  required: [total_count, actions_caches]
  properties:
    total_count: { type: integer }
    actions_caches: { type: array, items: { $ref: "#/CacheEntry" } }

CacheHit:
  allOf:
    - $ref: "#/CacheEntry"
    - type: object
      required: [download_url]
      properties:
        download_url: { type: string, format: uri, description: "Serves the bytes for five minutes, without a token." }

RepoCacheUsage:
  type: object
  required: [full_name, active_caches_size_in_bytes, active_caches_count]
  properties:
    full_name: { type: string }
    active_caches_size_in_bytes: { type: integer }
    active_caches_count: { type: integer }

CacheKey: { type: string, minLength: 1, maxLength: 512, pattern: "^[^,]*$" }
