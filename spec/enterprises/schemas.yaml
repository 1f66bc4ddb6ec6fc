Enterprise:
  type: object
  required: [id, slug, name, node_id, avatar_url, description, website_url, html_url, created_at, updated_at]
  properties:
    id: { type: string, x-github: { type: integer } }
    slug: { type: string }
    name: { type: string }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    avatar_url: { $ref: "../shared/schemas.yaml#/Url" }
    description: { type: string }
    website_url: { type: [string, "null"], format: uri }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

FullEnterprise:
  allOf:
    - $ref: "#/Enterprise"
    - type: object
      required: [roles_enabled, team_roles_enabled, admins, organizations, teams]
      properties:
        roles_enabled: { type: boolean }
        team_roles_enabled: { type: boolean }
        admins: { type: array, description: Logins., items: { type: string } }
        organizations: { type: array, description: Logins., items: { type: string } }
        teams: { type: array, description: Slugs., items: { type: string } }

EnterpriseChanges:
  type: object
  properties:
    name: { type: string, minLength: 1, maxLength: 255 }
    description: { type: string, maxLength: 1024 }
    website_url: { type: [string, "null"], maxLength: 2048, description: An http or https URL. }
    roles_enabled: { type: boolean, description: "When false, roles grant nothing and assignments cannot change." }
    team_roles_enabled: { type: boolean, description: "The same, for the roles of teams alone." }
    admins: &admins
      type: array
      description: The logins of all its administrators.
      minItems: 1
      maxItems: 1000
      items: { type: string }
    organizations:
      type: array
      description: The logins of all its organizations, which are then on the enterprise plan.
      maxItems: 1000
      items: { type: string }

NewEnterprise:
  allOf:
    - $ref: "#/EnterpriseChanges"
    - type: object
      required: [slug, admins]
      properties:
        slug: { type: string, description: "Letters, digits and single hyphens, at most 39." }
        admins: *admins

EnterpriseTeam:
  type: object
  required: [id, name, slug, url, html_url, members_url, group_id, created_at, updated_at]
  properties:
    id: { type: integer }
    name: { type: string }
    slug: { type: string, description: Starts with `ent:`. }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    members_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    group_id: { type: [string, "null"], description: "Null, as no team follows a group of an identity provider." }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

NewEnterpriseTeam:
  type: object
  required: [name]
  properties:
    name: { type: string, maxLength: 255 }
    members: { type: array, description: Logins., maxItems: 1000, items: { type: string } }
