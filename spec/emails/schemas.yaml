Email:
  type: object
  required: [email, primary, verified, visibility]
  properties:
    email: { type: string }
    primary: { type: boolean }
    verified: { type: boolean }
    visibility:
      type: [string, "null"]
      description: "`public` for the profile's `email`. Otherwise `private` for the primary address, and null for the rest."
      enum: [public, private, null]

EmailList: { type: array, items: { $ref: "#/Email" } }

EmailAddress: { type: string, maxLength: 254 }
EmailAddressList: { type: array, minItems: 1, maxItems: 100, items: { $ref: "#/EmailAddress" } }

EmailAddresses:
  description: An object with `emails`, a bare array or a single address. Case does not matter.
  oneOf:
    - type: object
      required: [emails]
      properties:
        emails: { $ref: "#/EmailAddressList" }
    - $ref: "#/EmailAddressList"
    - $ref: "#/EmailAddress"
