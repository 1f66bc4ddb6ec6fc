/search/code:
  get:
    operationId: searchCode
    summary: Search code
    description: >
      Searches the text files under 384 KB on default branches, in up to 4,000 matching repositories. A private
      repository is searched only for a token with the `repo` scope or the Contents (read) permission. The answer is 422
      if the caller can search none of the repositories and accounts that the query names, and for a page after the
      first 1,000 results. That 422 is the same for a hidden repository, an absent one and an account without
      repositories. If the caller can search some of them, the others are skipped. With `Accept:
      application/vnd.service.text-match+json`, each item has up to two fragments of its content and one of its path, as
      far as `in:` covers them. Their `indices` count code points, so in JavaScript slice `[...fragment]`.
    tags: [Search]
    x-source: documented
    x-access: { tokens: any, permissions: { allOf: [{ metadata: read }] }, role: none, public: true }
    x-rate-limit: { resource: search }
    parameters:
      - name: q
        in: query
        required: true
        description: |
          Terms and `"quoted phrases"` of up to 256 characters in all, with up to five of `AND`, `OR` and `NOT`. Case and
          punctuation are ignored. The qualifiers `repo:`, `org:`, `user:`, `path:`, `filename:`, `extension:`,
          `language:`, `in:`, `size:` and `fork:` apply to the whole query, and a leading `-` negates one. A term is
          required, except beside `filename:` in the github dialect.
        schema: { type: string, maxLength: 4096 }
        example: spin OR widgets org:acme
      - name: sort
        in: query
        description: By when the file was indexed. Without it, the best match comes first.
        schema: { type: string, enum: [indexed] }
      - $ref: "./parameters.yaml#/SearchOrder"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of files. The text-match media type adds `text_matches` to each.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CodeResults" }
            example:
              total_count: 2
              incomplete_results: false
              items: [{ $ref: "./examples.yaml#/Spin" }, { $ref: "./examples.yaml#/Readme" }]
          application/vnd.service.text-match+json:
            schema: { $ref: "./schemas.yaml#/CodeResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "./examples.yaml#/Spin", text_matches: [{ $ref: "./examples.yaml#/SpinMatch" }] }
                - { $ref: "./examples.yaml#/Readme", text_matches: [{ $ref: "./examples.yaml#/ReadmeMatch" }] }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/search/issues:
  get:
    operationId: searchIssues
    summary: Search issues and pull requests
    description: >
      Searches titles, bodies, comments and submitted reviews. In a private repository a token needs Issues (read) to find
      issues, and Pull requests (read) to find pull requests. A number also finds the issue with that number, and a commit's
      id of at least 7 digits the pull requests that hold it. The best match has all terms in its title, and is the newest.
    tags: [Search]
    x-source: documented
    x-access: { tokens: any, permissions: { allOf: [{ metadata: read }] }, role: none, public: true }
    x-rate-limit: { resource: search }
    parameters:
      - name: q
        in: query
        required: true
        description: |
          Terms and qualifiers, in the syntax that the guide to search describes.

          | About | Qualifiers |
          |---|---|
          | Text | `in:title,body,comments` |
          | Repository | `repo:`, `org:`, `user:`, `language:`, `archived:`, `is:public`, `is:private`, `is:internal` |
          | Kind and state | `is:` or `type:` with `issue` or `pr`; `is:` or `state:` with `open`, `closed`, `merged` or `draft`; `is:unmerged`, `is:locked`, `is:unlocked`, `reason:`, `draft:` |
          | People | `author:`, `assignee:`, `mentions:`, `commenter:`, `involves:`, `team:` |
          | Metadata | `label:`, `milestone:`, `type:` with an issue type's name, `linked:pr`, `linked:issue`; `no:` or `has:` with `label`, `milestone`, `assignee`, `type`, `parent-issue` or `sub-issue` |
          | Relations | `parent-issue:`, `sub-issue:`, `blocked-by:` and `blocking:`, with `acme/widgets#7`, or `7` in the issue's own repository; `is:blocked` and `is:blocking`, for which the other issue must be open |
          | Ranges | `created:`, `updated:`, `closed:`, `merged:`, `comments:`, `reactions:`, `interactions:` |
          | Pull requests | `head:` (the start of the name), `base:`, `status:` (`pending` without any checks) |
          | Reviews | `review:` with `none`, `required`, `approved` or `changes_requested`; `reviewed-by:`, `review-requested:`, `user-review-requested:`, `team-review-requested:` |
        schema: { type: string, maxLength: 4096 }
        example: "is:issue org:acme"
      - name: sort
        in: query
        description: Without it, or `sort:` in the query, the best match comes first.
        schema:
          {
            type: string,
            enum:
              [
                comments,
                reactions,
                reactions-+1,
                reactions--1,
                reactions-smile,
                reactions-thinking_face,
                reactions-heart,
                reactions-tada,
                interactions,
                created,
                updated,
              ],
          }
      - $ref: "./parameters.yaml#/SearchOrder"
      - name: advanced_search
        in: query
        description: With `true`, a space always means AND, and any number of operators is allowed.
        schema: { type: string, enum: ["true", "false"] }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of the first 1,000 results. The text-match media type adds `text_matches` to each.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssueResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../issues/examples.yaml#/SlowSpin", score: 1 }
                - { $ref: "../issues/examples.yaml#/Wobble", score: 1 }
          application/vnd.service.text-match+json:
            schema: { $ref: "./schemas.yaml#/IssueResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../issues/examples.yaml#/SlowSpin", score: 1, text_matches: [] }
                - { $ref: "../issues/examples.yaml#/Wobble", score: 1, text_matches: [] }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/search/repositories:
  get:
    operationId: searchRepositories
    summary: Search repositories
    description: >
      Searches names, descriptions and topics. The start of a word is enough in a name. Forks are left out unless the query has
      `fork:` or `repo:`. The best match has a term as its name, and the most stars.
    tags: [Search]
    x-source: documented
    x-access: { tokens: any, permissions: { allOf: [{ metadata: read }] }, role: none, public: true }
    x-rate-limit: { resource: search }
    parameters:
      - name: q
        in: query
        required: true
        description: |
          Terms and qualifiers, in the syntax that the guide to search describes.

          The qualifiers are `in:name,description,topics,readme`, `repo:`, `org:`, `user:`, `is:`, `fork:`, `archived:`, `template:`,
          `mirror:`, `language:`, `license:` and `topic:`, and the ranges `topics:`, `size:`, `stars:`, `forks:`, `followers:`,
          `good-first-issues:`, `help-wanted-issues:`, `created:`, `pushed:` and `updated:`.

          For custom properties there are `props.NAME:VALUE`, `has:props.NAME` and `no:props.NAME`. A default counts as a value.
        schema: { type: string, maxLength: 4096 }
        example: "org:acme"
      - name: sort
        in: query
        description: Without it, or `sort:` in the query, the best match comes first.
        schema: { type: string, enum: [stars, forks, help-wanted-issues, updated] }
      - $ref: "./parameters.yaml#/SearchOrder"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of the first 1,000 results. The text-match media type adds `text_matches` to each.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepositoryResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../repositories/examples.yaml#/Widgets", score: 1 }
                - { $ref: "../repositories/examples.yaml#/Gadgets", score: 1 }
          application/vnd.service.text-match+json:
            schema: { $ref: "./schemas.yaml#/RepositoryResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../repositories/examples.yaml#/Widgets", score: 1, text_matches: [] }
                - { $ref: "../repositories/examples.yaml#/Gadgets", score: 1, text_matches: [] }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/search/users:
  get:
    operationId: searchUsers
    summary: Search users and organizations
    description: >
      Searches logins, names and, for a caller with a token, public addresses. The start of a word is enough in a login or a
      name. Bots and suspended users are left out.
    tags: [Search]
    x-source: documented
    x-access: { tokens: any, role: none, public: true }
    x-rate-limit: { resource: search }
    parameters:
      - name: q
        in: query
        required: true
        description: |
          Terms and qualifiers, in the syntax that the guide to search describes.

          The qualifiers are `in:login,name,email`, `type:user`, `type:org`, `user:`, `org:`, `fullname:`, `location:` and
          `language:`, and the ranges `repos:`, `followers:` and `created:`. Only public repositories count.
        schema: { type: string, maxLength: 4096 }
        example: "example"
      - name: sort
        in: query
        description: Without it, or `sort:` in the query, the best match comes first.
        schema: { type: string, enum: [followers, repositories, joined] }
      - $ref: "./parameters.yaml#/SearchOrder"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of the first 1,000 results. The text-match media type adds `text_matches` to each.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/UserResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../users/examples.yaml#/Bo", score: 1 }
                - { $ref: "../users/examples.yaml#/Ada", score: 1 }
          application/vnd.service.text-match+json:
            schema: { $ref: "./schemas.yaml#/UserResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../users/examples.yaml#/Bo", score: 1, text_matches: [] }
                - { $ref: "../users/examples.yaml#/Ada", score: 1, text_matches: [] }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/search/commits:
  get:
    operationId: searchCommits
    summary: Search commits
    description: >
      Searches the first 16,384 characters of the messages on default branches, newest first. A private repository is searched
      only for a token with the `repo` scope or the Contents (read) permission.
    tags: [Search]
    x-source: documented
    x-access: { tokens: any, permissions: { allOf: [{ metadata: read }] }, role: none, public: true }
    x-rate-limit: { resource: search }
    parameters:
      - name: q
        in: query
        required: true
        description: |
          Terms and qualifiers, in the syntax that the guide to search describes.

          The qualifiers are `repo:`, `org:`, `user:`, `is:`, `merge:`, `hash:`, `parent:`, `tree:`, `author:`, `author-name:`,
          `author-email:` and `author-date:`, and the same four for `committer`.
        schema: { type: string, maxLength: 4096 }
        example: "org:acme"
      - name: sort
        in: query
        description: Without it, or `sort:` in the query, the best match comes first.
        schema: { type: string, enum: [author-date, committer-date] }
      - $ref: "./parameters.yaml#/SearchOrder"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of the first 1,000 results. The text-match media type adds `text_matches` to each.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CommitResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - {
                    $ref: "../contents/examples.yaml#/Spin",
                    repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" },
                    score: 1,
                  }
                - {
                    $ref: "../contents/examples.yaml#/Initial",
                    repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" },
                    score: 1,
                  }
          application/vnd.service.text-match+json:
            schema: { $ref: "./schemas.yaml#/CommitResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - {
                    $ref: "../contents/examples.yaml#/Spin",
                    repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" },
                    score: 1,
                    text_matches: [],
                  }
                - {
                    $ref: "../contents/examples.yaml#/Initial",
                    repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" },
                    score: 1,
                    text_matches: [],
                  }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/search/labels:
  get:
    operationId: searchLabels
    summary: Search a repository's labels
    description: >
      Finds the labels whose name or description contains each term. In a private repository a token needs Issues (read) or
      Pull requests (read).
    tags: [Search]
    x-source: documented
    x-access: { tokens: any, permissions: { allOf: [{ metadata: read }] }, role: none, public: true }
    x-rate-limit: { resource: search }
    parameters:
      - name: repository_id
        in: query
        required: true
        description: The id of the repository.
        schema: { type: integer, minimum: 1, maximum: 9007199254740991 }
        example: 1
      - name: q
        in: query
        required: true
        description: |
          Terms and qualifiers, in the syntax that the guide to search describes.

          The only qualifier is `in:name,description`.
        schema: { type: string, maxLength: 4096 }
        example: "bug OR documentation"
      - name: sort
        in: query
        description: Without it, or `sort:` in the query, the best match comes first.
        schema: { type: string, enum: [created, updated] }
      - $ref: "./parameters.yaml#/SearchOrder"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of the first 1,000 results. The text-match media type adds `text_matches` to each.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/LabelResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../labels/examples.yaml#/Documentation", score: 1 }
                - { $ref: "../labels/examples.yaml#/Bug", score: 1 }
          application/vnd.service.text-match+json:
            schema: { $ref: "./schemas.yaml#/LabelResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "../labels/examples.yaml#/Documentation", score: 1, text_matches: [] }
                - { $ref: "../labels/examples.yaml#/Bug", score: 1, text_matches: [] }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/search/topics:
  get:
    operationId: searchTopics
    summary: Search topics
    description: >
      Finds the topics whose name contains each term, among those of the repositories that the caller can see.
    tags: [Search]
    x-source: documented
    x-access: { tokens: any, permissions: { allOf: [{ metadata: read }] }, role: none, public: true }
    x-rate-limit: { resource: search }
    parameters:
      - name: q
        in: query
        required: true
        description: |
          Terms and qualifiers, in the syntax that the guide to search describes.

          The qualifiers are `is:`, `repositories:` and `created:`.
        schema: { type: string, maxLength: 4096 }
        example: "repositories:>0"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of the first 1,000 results. The text-match media type adds `text_matches` to each.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/TopicResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "./examples.yaml#/WidgetsTopic", score: 1 }
                - { $ref: "./examples.yaml#/WidgetsTopic", name: typescript, score: 1 }
          application/vnd.service.text-match+json:
            schema: { $ref: "./schemas.yaml#/TopicResults" }
            example:
              total_count: 2
              incomplete_results: false
              items:
                - { $ref: "./examples.yaml#/WidgetsTopic", score: 1, text_matches: [] }
                - { $ref: "./examples.yaml#/WidgetsTopic", name: typescript, score: 1, text_matches: [] }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
