PropertyName:
  type: string
  pattern: "^[A-Za-z0-9_$#-]{1,75}$"
  description: At most 75 letters, digits, `_`, `-`, `$` and `#`. Case does not matter.

PropertyValue:
  description: A list for a `multi_select`, and otherwise a text. Null, an empty text and an empty list mean no value.
  anyOf:
    - { type: [string, "null"], maxLength: 2048 }
    - { type: array, maxItems: 200, items: { type: string, maxLength: 75 } }

PropertySettings:
  type: object
  required: [value_type]
  properties:
    value_type: { type: string, enum: [string, single_select, multi_select, true_false, url] }
    required: { type: boolean, description: "Whether every repository has a value, which takes a `default_value`." }
    default_value: { $ref: "#/PropertyValue" }
    description: { type: [string, "null"], maxLength: 255 }
    allowed_values:
      type: [array, "null"]
      maxItems: 200
      items: { type: string, maxLength: 75 }
      description: The choices of a `single_select` or a `multi_select`, in order.
    values_editable_by:
      type: [string, "null"]
      enum: [org_actors, org_and_repo_actors, null]
      description: With `org_and_repo_actors`, a repository's administrators set its value too. Otherwise only owners do.

NewCustomProperty:
  allOf:
    - type: object
      required: [property_name]
      properties:
        property_name: { $ref: "#/PropertyName" }
    - $ref: "#/PropertySettings"

CustomProperty:
  allOf:
    - $ref: "#/NewCustomProperty"
    - type: object
      required: [url, source_type]
      properties:
        url: { $ref: "../shared/schemas.yaml#/Url" }
        source_type: { type: string, enum: [organization] }

NamedPropertyValues:
  type: array
  maxItems: 100
  items:
    type: object
    required: [property_name, value]
    properties:
      property_name: { $ref: "#/PropertyName" }
      value: { $ref: "#/PropertyValue" }

PropertyValueMap:
  type: object
  description: The values of custom properties, by name. Only an organization's repository has them.
  additionalProperties: { $ref: "#/PropertyValue" }

RepositoryPropertyValues:
  type: object
  required: [repository_id, repository_name, repository_full_name, properties]
  properties:
    repository_id: { type: integer }
    repository_name: { type: string }
    repository_full_name: { type: string }
    properties: { $ref: "#/NamedPropertyValues" }
