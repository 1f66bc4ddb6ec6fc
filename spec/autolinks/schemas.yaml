Autolink:
  type: object
  required: [id, key_prefix, url_template, is_alphanumeric, updated_at]
  properties:
    id: { type: integer }
    key_prefix: { type: string }
    url_template: { type: string }
    is_alphanumeric: { type: boolean }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

NewAutolink:
  type: object
  required: [key_prefix, url_template]
  properties:
    key_prefix:
      type: string
      maxLength: 100
      description: "Letters, digits and `.-_+=:/#`. It cannot end with a digit."
    url_template:
      type: string
      maxLength: 2048
      description: An http or https URL, in which `<num>` stands for what follows the prefix.
    is_alphanumeric:
      type: boolean
      default: true
      description: Whether letters and hyphens may follow the prefix, or only digits.
