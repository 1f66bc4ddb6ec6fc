CodeResults:
  type: object
  required: [total_count, incomplete_results, items]
  properties:
    total_count: { type: integer, description: "All that were found, though only the first 1,000 can be fetched." }
    incomplete_results:
      type: boolean
      description: The search ran out of time, or more than 4,000 repositories matched.
    items: { type: array, items: { $ref: "#/CodeResult" } }

CodeResult:
  type: object
  required: [name, path, sha, url, git_url, html_url, repository, score, file_size, language]
  properties:
    name: { type: string }
    path: { type: string }
    sha: { type: string, description: The id of the blob. }
    url: { type: string, format: uri }
    git_url: { type: string, format: uri }
    html_url: { type: string, format: uri }
    repository: { $ref: "../repositories/schemas.yaml#/MinimalRepository" }
    score: { type: number, description: Always 1. The order of the items says which match best. }
    file_size: { type: integer, description: In bytes. }
    language: { type: [string, "null"], description: Judged by the file's name. }
    text_matches: { type: array, items: { $ref: "#/TextMatch" } }

TextMatch:
  type: object
  required: [object_url, object_type, property, fragment, matches]
  properties:
    object_url: { type: string, format: uri }
    object_type: { type: string, enum: [FileContent, Issue, IssueComment, Repository, User, Commit, Label, Topic] }
    property: { type: string, enum: [content, path, title, body, name, description, login, email, message] }
    fragment: { type: string }
    matches:
      type: array
      items:
        type: object
        required: [text, indices]
        properties:
          text: { type: string }
          indices:
            type: array
            description: Where the text starts and ends in the fragment, in Unicode code points from 0.
            items: { type: integer }
            minItems: 2
            maxItems: 2

SearchRanking:
  type: object
  required: [score]
  properties:
    score: { type: number, description: Always 1. The order of the items says which match best. }
    text_matches: { type: array, items: { $ref: "#/TextMatch" } }

SearchTotals:
  type: object
  required: [total_count, incomplete_results]
  properties:
    total_count: { type: integer, description: "All that were found, though only the first 1,000 can be fetched." }
    incomplete_results: { type: boolean, description: The server is still building its index after an upgrade. }

Topic:
  type: object
  description: Nobody curates topics, so each has only its name, and what follows from the repositories that the caller sees.
  required:
    [
      name,
      display_name,
      short_description,
      description,
      created_by,
      released,
      featured,
      curated,
      repository_count,
      created_at,
      updated_at,
    ]
  properties:
    name: { type: string }
    display_name: { type: "null" }
    short_description: { type: "null" }
    description: { type: "null" }
    created_by: { type: "null" }
    released: { type: "null" }
    featured: { type: boolean }
    curated: { type: boolean }
    repository_count: { type: integer }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

IssueResult:
  allOf:
    - $ref: "../issues/schemas.yaml#/Issue"
    - $ref: "#/SearchRanking"

IssueResults:
  allOf:
    - $ref: "#/SearchTotals"
    - type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/IssueResult" } }

RepositoryResult:
  allOf:
    - $ref: "../repositories/schemas.yaml#/Repository"
    - $ref: "#/SearchRanking"

RepositoryResults:
  allOf:
    - $ref: "#/SearchTotals"
    - type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/RepositoryResult" } }

UserResult:
  allOf:
    - $ref: "../users/schemas.yaml#/SimpleUser"
    - $ref: "#/SearchRanking"

UserResults:
  allOf:
    - $ref: "#/SearchTotals"
    - type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/UserResult" } }

CommitResult:
  allOf:
    - $ref: "../contents/schemas.yaml#/Commit"
    - $ref: "#/SearchRanking"
    - type: object
      required: [repository]
      properties:
        repository: { $ref: "../repositories/schemas.yaml#/MinimalRepository" }

CommitResults:
  allOf:
    - $ref: "#/SearchTotals"
    - type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/CommitResult" } }

LabelResult:
  allOf:
    - $ref: "../issues/schemas.yaml#/Label"
    - $ref: "#/SearchRanking"

LabelResults:
  allOf:
    - $ref: "#/SearchTotals"
    - type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/LabelResult" } }

TopicResult:
  allOf:
    - $ref: "#/Topic"
    - $ref: "#/SearchRanking"

TopicResults:
  allOf:
    - $ref: "#/SearchTotals"
    - type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/TopicResult" } }
