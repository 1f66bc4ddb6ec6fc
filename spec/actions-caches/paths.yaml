/orgs/{org}/actions/cache/usage:
  parameters: &org [{ $ref: "../shared/parameters.yaml#/Org" }]
  get:
    operationId: getOrgCacheUsage
    summary: Get an organization's cache usage
    tags: [Workflow caches]
    x-source: inferred
    x-access: &orgRead
      tokens: any
      scopes: [read:org]
      permissions: { allOf: [{ organization_administration: read }] }
      role: org-owner
    responses:
      "200":
        description: The sum over its repositories.
        content:
          application/json:
            schema:
              type: object
              required: [total_active_caches_count, total_active_caches_size_in_bytes]
              properties:
                total_active_caches_count: { type: integer }
                total_active_caches_size_in_bytes: { type: integer }
            example: { total_active_caches_count: 3, total_active_caches_size_in_bytes: 32768 }
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/actions/cache/usage-by-repository:
  parameters: *org
  get:
    operationId: listOrgCacheUsage
    summary: List an organization's cache usage by repository
    description: The repositories that have entries and that the caller can see, largest first.
    tags: [Workflow caches]
    x-source: inferred
    x-access: *orgRead
    parameters:
      - &perPage { $ref: "../shared/parameters.yaml#/PerPage" }
      - &page { $ref: "../shared/parameters.yaml#/Page" }
    responses:
      "200":
        description: A page of repositories.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, repository_cache_usages]
              properties:
                total_count: { type: integer }
                repository_cache_usages: { type: array, items: { $ref: "./schemas.yaml#/RepoCacheUsage" } }
            example:
              total_count: 2
              repository_cache_usages:
                - $ref: "./examples.yaml#/WidgetsCacheUsage"
                - { full_name: acme/gadgets, active_caches_size_in_bytes: 8192, active_caches_count: 1 }
      "404": *notFound

/repos/{owner}/{repo}/actions/cache/usage:
  parameters: &repository
    - &owner { $ref: "../shared/parameters.yaml#/Owner" }
    - &repo { $ref: "../shared/parameters.yaml#/Repo" }
  get:
    operationId: getRepoCacheUsage
    summary: Get a repository's cache usage
    tags: [Workflow caches]
    x-source: inferred
    x-access:
      &read { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: read }] }, role: repo-read, public: true }
    responses:
      "200":
        description: The sum over its entries.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepoCacheUsage" }
            example: { $ref: "./examples.yaml#/WidgetsCacheUsage" }
      "404": *notFound

/repos/{owner}/{repo}/actions/caches:
  parameters: *repository
  get:
    operationId: listCaches
    summary: List a repository's cache entries
    tags: [Workflow caches]
    x-source: inferred
    x-access: *read
    parameters:
      - &ref
        name: ref
        in: query
        description: Only entries of this full ref or branch name.
        schema: { type: string }
      - { name: key, in: query, description: Only entries whose key starts with this., schema: { type: string } }
      - name: sort
        in: query
        description: What to sort by.
        schema: { type: string, enum: [created_at, last_accessed_at, size_in_bytes], default: last_accessed_at }
      - $ref: "../shared/parameters.yaml#/Direction"
      - *perPage
      - *page
    responses:
      "200":
        description: A page of entries.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CacheEntries" }
            example:
              total_count: 2
              actions_caches: [{ $ref: "./examples.yaml#/PackagesCache" }, { $ref: "./examples.yaml#/CompilerCache" }]
      "404": *notFound
  delete:
    operationId: deleteCachesByKey
    summary: Delete the cache entries with a key
    description: It answers 404 if there is none.
    tags: [Workflow caches]
    x-source: inferred
    x-access: &write { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: write }] }, role: repo-write }
    parameters:
      - name: key
        in: query
        required: true
        description: The whole key.
        schema: { type: string }
        example: npm-linux-5d41402a
      - *ref
    responses:
      "200":
        description: The entries that were deleted.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CacheEntries" }
            example: { total_count: 1, actions_caches: [{ $ref: "./examples.yaml#/PackagesCache" }] }
      "404": *notFound

/repos/{owner}/{repo}/actions/caches/{cache_id}:
  parameters:
    - *owner
    - *repo
    - { name: cache_id, in: path, required: true, description: The entry's id., schema: { type: integer }, example: 1 }
  delete:
    operationId: deleteCache
    summary: Delete a cache entry
    tags: [Workflow caches]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The entry was deleted. }
      "404": *notFound

/ext/runner/jobs/{job_id}/cache:
  parameters:
    - $ref: "../runner-protocol/parameters.yaml#/HeldJobId"
    - name: key
      in: query
      required: true
      description: The entry's key, without commas.
      schema: { $ref: "./schemas.yaml#/CacheKey" }
      example: npm-linux-5d41402a
    - name: version
      in: query
      required: true
      description: Only an entry with the same version is restored.
      schema: { type: string, minLength: 1, maxLength: 128 }
      example: v1
  get:
    operationId: restoreCache
    summary: Find a cache entry to restore
    description: >
      For the runner that holds the job. It tries `key` and then each restore key, first whole and then as a prefix,
      where the newest entry wins. If the run's ref has no match, it tries a pull request's base, and then the
      default branch. A hit counts as a use.
    tags: [Runner protocol]
    x-source: extension
    x-access: &runner { tokens: [runner], role: none }
    parameters:
      - name: restore_keys
        in: query
        description: Keys to fall back on, in order.
        schema: { type: array, maxItems: 10, items: { $ref: "./schemas.yaml#/CacheKey" } }
    responses:
      "200":
        description: The best match.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CacheHit" }
            example:
              $ref: "./examples.yaml#/PackagesCache"
              download_url: https://forge.example/downloads/caches/1.bin?expires=1767346500&signature=mJ1vQ0n3cXo
      "204": { description: Nothing matches. }
      "409": &conflict { $ref: "../shared/responses.yaml#/Conflict" }
  put:
    operationId: saveCache
    summary: Save a cache entry
    description: >
      For the runner that holds the job. The entry belongs to the run's ref and cannot be replaced. It may be as large
      as the repository's storage limit or the setting `max_upload_bytes`, whichever is less. The least recently used
      entries make room for it, those of forks first. A fork's entry gets 413 if only the repository's own could make
      room. A pull request's run that has a branch's ref, as for `pull_request_target`, gets 403.
    tags: [Runner protocol]
    x-source: extension
    x-access: *runner
    requestBody:
      required: true
      content:
        application/octet-stream:
          schema: { type: string, format: binary }
          example: (the bytes of an archive)
    responses:
      "201":
        description: The entry.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CacheEntry" }
            example: { $ref: "./examples.yaml#/PackagesCache" }
      "409": *conflict
