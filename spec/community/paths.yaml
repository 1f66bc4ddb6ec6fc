/licenses:
  get:
    operationId: listLicenses
    summary: List the commonly used licences
    description: Others, such as `isc`, are not listed, but can be read and used as a `license_template`.
    tags: [Community]
    x-source: inferred
    x-access: &open { tokens: any, role: none, public: true }
    parameters:
      - { name: featured, in: query, description: Only the few to consider first., schema: { type: boolean } }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of licences, by key.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../repositories/schemas.yaml#/License" } }
            example:
              - $ref: "../repositories/examples.yaml#/Mit"
              - key: unlicense
                name: The Unlicense
                spdx_id: Unlicense
                url: https://forge.example/licenses/unlicense
                html_url: https://spdx.org/licenses/Unlicense.html
                node_id: L_kgCpdW5saWNlbnNl
      "429": { $ref: "../shared/responses.yaml#/TooManyRequests" }

/licenses/{license}:
  get:
    operationId: getLicense
    summary: Get a licence
    tags: [Community]
    x-source: inferred
    x-access: *open
    parameters:
      - name: license
        in: path
        required: true
        description: The licence's key, which is its SPDX id. Case does not matter.
        schema: { type: string }
        example: mit
    responses:
      "200":
        description: The licence, with its text.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FullLicense" }
            example:
              $ref: "../repositories/examples.yaml#/Mit"
              description: A short and permissive licence.
              implementation: Copy the text to a file named LICENSE.
              permissions: [commercial-use, modifications, distribution, private-use]
              conditions: [include-copyright]
              limitations: [liability, warranty]
              body: "MIT License\n\nCopyright (c) [year] [fullname]\n"
              featured: true
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/gitignore/templates:
  get:
    operationId: listIgnoreTemplates
    summary: List the ignore templates
    tags: [Community]
    x-source: inferred
    x-access: *open
    responses:
      "200":
        description: The names that `gitignore_template` takes.
        content:
          application/json:
            schema: { type: array, items: { type: string } }
            example: [Go, Node, Python]
      "429": { $ref: "../shared/responses.yaml#/TooManyRequests" }

/gitignore/templates/{name}:
  get:
    operationId: getIgnoreTemplate
    summary: Get an ignore template
    tags: [Community]
    x-source: inferred
    x-access: *open
    parameters:
      - name: name
        in: path
        required: true
        description: The template's name. Case does not matter.
        schema: { type: string }
        example: Agda
    responses:
      "200":
        description: The template.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IgnoreTemplate" }
            example: { name: Agda, source: "*.agdai\n" }
          application/vnd.service.raw:
            schema: { type: string, description: The text alone. }
            example: "*.agdai\n"
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/community/profile:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getCommunityProfile
    summary: Get a repository's community profile
    description: >
      Each file is looked for on the default branch, in `.github`, the root and `docs`. The owner's public repository
      `.github` supplies any that is missing, except for the readme and the licence. A fork has no profile, and is 404.
    tags: [Community]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
      public: true
    responses:
      "200":
        description: Which of the recommended files the repository has.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CommunityProfile" }
            example:
              health_percentage: 37
              description: Widgets for every occasion
              documentation: null
              files:
                code_of_conduct: null
                code_of_conduct_file: null
                contributing: null
                issue_template: null
                pull_request_template: null
                license: { $ref: "../repositories/examples.yaml#/Mit" }
                readme:
                  url: https://forge.example/repos/acme/widgets/contents/README.md
                  html_url: https://forge.example/acme/widgets/blob/main/README.md
              updated_at: "2026-01-01T10:00:00Z"
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
