FullLicense:
  allOf:
    - $ref: "../repositories/schemas.yaml#/License"
    - type: object
      required: [description, implementation, permissions, conditions, limitations, body, featured]
      properties:
        description: { type: string }
        implementation: { type: string, description: How to apply it to a project. }
        permissions: { type: array, items: { type: string } }
        conditions: { type: array, items: { type: string } }
        limitations: { type: array, items: { type: string } }
        body: { type: string, description: "With placeholders, such as `[year]`." }
        featured: { type: boolean }

IgnoreTemplate:
  type: object
  required: [name, source]
  properties:
    name: { type: string }
    source: { type: string }

CommunityFile:
  type: [object, "null"]
  required: [url, html_url]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }

CommunityProfile:
  type: object
  required: [health_percentage, description, documentation, files, updated_at]
  properties:
    health_percentage:
      type: integer
      description: >
        The share that is present of these eight: a description, a readme, a licence, a code of conduct, a guide to
        contributing, a security policy, and templates for issues and for pull requests.
    description: { type: [string, "null"] }
    documentation: { type: [string, "null"], format: uri, description: The page of the folder `docs`. }
    files:
      type: object
      required:
        [code_of_conduct, code_of_conduct_file, contributing, issue_template, pull_request_template, license, readme]
      properties:
        code_of_conduct:
          type: [object, "null"]
          required: [key, name, url, html_url]
          properties:
            key: { type: string, description: "`contributor_covenant`, `citizen_code_of_conduct` or `other`." }
            name: { type: string }
            url: { $ref: "../shared/schemas.yaml#/Url" }
            html_url: { $ref: "../shared/schemas.yaml#/Url" }
        code_of_conduct_file: { $ref: "#/CommunityFile" }
        contributing: { $ref: "#/CommunityFile" }
        issue_template: { $ref: "#/CommunityFile" }
        pull_request_template: { $ref: "#/CommunityFile" }
        license: { oneOf: [{ $ref: "../repositories/schemas.yaml#/License" }, { type: "null" }] }
        readme: { $ref: "#/CommunityFile" }
    updated_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp", description: The latest push. }
