/orgs/{org}/properties/schema:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listCustomProperties
    summary: List an organization's custom properties
    tags: [Custom properties]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [read:org]
      permissions: { allOf: [{ organization_custom_properties: read }] }
      role: org-member
    responses:
      "200":
        description: All of them, by name.
        content: &properties
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/CustomProperty" } }
            example: [{ $ref: "./examples.yaml#/Contact" }, { $ref: "./examples.yaml#/Tier" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: putCustomProperties
    summary: Create or replace several custom properties
    description: Each is saved as by `PUT`, and the others stay. If one is refused, none is saved.
    tags: [Custom properties]
    x-source: inferred
    x-access: &define
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_custom_properties: admin }] }
      role: org-owner
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [properties]
            properties:
              properties:
                { type: array, minItems: 1, maxItems: 100, items: { $ref: "./schemas.yaml#/NewCustomProperty" } }
          example:
            properties:
              - { property_name: contact, value_type: string, values_editable_by: org_and_repo_actors }
              - property_name: tier
                value_type: single_select
                required: true
                default_value: bronze
                description: How much depends on it
                allowed_values: [gold, silver, bronze]
    responses:
      "200": { description: The properties that were sent., content: *properties }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/properties/schema/{custom_property_name}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - name: custom_property_name
      in: path
      required: true
      description: The property's name. Case does not matter.
      schema: { type: string }
      example: tier
  get:
    operationId: getCustomProperty
    summary: Get a custom property
    tags: [Custom properties]
    x-source: inferred
    x-access: *read
    responses:
      "200": &property
        description: The property.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CustomProperty" }
            example: { $ref: "./examples.yaml#/Tier" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: putCustomProperty
    summary: Create or replace a custom property
    description: >
      A setting that is left out returns to its default. The type cannot change while a repository has a value of its
      own, and a choice cannot be removed while a repository has it or an active ruleset tests it. A new default is
      refused if repositories that have the old one would leave an active ruleset.
    tags: [Custom properties]
    x-source: inferred
    x-access: *define
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PropertySettings" }
          example:
            value_type: single_select
            required: true
            default_value: bronze
            description: How much depends on it
            allowed_values: [gold, silver, bronze]
    responses:
      "200": *property
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteCustomProperty
    summary: Delete a custom property
    description: It is 422 while an active ruleset tests the property.
    tags: [Custom properties]
    x-source: inferred
    x-access: *define
    responses:
      "204": { description: The property and its values are gone. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/properties/values:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgPropertyValues
    summary: List an organization's repositories with their values
    tags: [Custom properties]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
      - name: repository_query
        in: query
        description: A search of repositories, such as `props.tier:gold`. It finds forks too.
        schema: { type: string }
    responses:
      "200":
        description: The repositories that the caller may see, oldest first or in the order of the search.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RepositoryPropertyValues" } }
            example:
              - repository_id: 1
                repository_name: widgets
                repository_full_name: acme/widgets
                properties: { $ref: "./examples.yaml#/Values" }
              - repository_id: 2
                repository_name: vault
                repository_full_name: acme/vault
                properties: [{ property_name: tier, value: bronze }]
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  patch:
    operationId: setOrgPropertyValues
    summary: Set values on several repositories
    description: If a repository or a value is refused, nothing is set. An archived repository takes values too.
    tags: [Custom properties]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_custom_properties: write }] }
      role: org-owner
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [repository_names, properties]
            properties:
              repository_names: { type: array, minItems: 1, maxItems: 30, items: { type: string, maxLength: 140 } }
              properties: { $ref: "./schemas.yaml#/NamedPropertyValues" }
          example: { repository_names: [widgets], properties: [{ property_name: tier, value: silver }] }
    responses:
      "204": &set { description: "The values are set, and those of other properties stay." }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/properties/values:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoPropertyValues
    summary: List a repository's values
    tags: [Custom properties]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ metadata: read }] }
      role: repo-read
      public: true
    responses:
      "200":
        description: The properties for which it has a value or a default, by name.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/NamedPropertyValues" }
            example: { $ref: "./examples.yaml#/Values" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: setRepoPropertyValues
    summary: Set a repository's values
    description: >
      A property for `org_actors` is 403, unless the caller could also set it through the organization.
    tags: [Custom properties]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ repository_custom_properties: write }] }
      role: repo-admin
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [properties]
            properties:
              properties: { $ref: "./schemas.yaml#/NamedPropertyValues" }
          example: { properties: [{ property_name: contact, value: dee }] }
    responses:
      "204": *set
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
