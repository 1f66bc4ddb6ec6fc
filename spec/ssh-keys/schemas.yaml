SshKey:
  type: object
  required: [id, key, url, title, verified, read_only, created_at, last_used]
  properties:
    id: { type: integer }
    key: { type: string, description: "The type and the Base64 data, without the comment." }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    title: { type: string }
    verified: { type: boolean, description: "Always true, as a key needs no approval." }
    read_only: { type: boolean, description: Only a deploy key can be read-only. }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    last_used: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }

DeployKey:
  allOf:
    - $ref: "#/SshKey"
    - type: object
      required: [added_by, enabled]
      properties:
        added_by: { type: [string, "null"], description: "A login, or null once that account is deleted." }
        enabled: { type: boolean, description: False while the organization does not allow deploy keys. }

NewSshKey:
  type: object
  required: [key]
  properties:
    key:
      type: string
      maxLength: 8192
      description: >
        One OpenSSH public key, as in a `.pub` file: RSA of 2048 to 16384 bits, Ed25519, ECDSA, or a security key's
        Ed25519 or ECDSA. No user or repository may have it already, but a signing key need only be new to you.
    title: { type: string, maxLength: 255, description: The key's comment by default. }

NewDeployKey:
  allOf:
    - $ref: "#/NewSshKey"
    - type: object
      properties:
        read_only: { type: boolean, default: false }

PublicSshKey:
  type: object
  required: [id, key, created_at]
  properties:
    id: { type: integer }
    key: { type: string, description: "The type and the Base64 data, without the comment." }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

SshSigningKey:
  allOf:
    - $ref: "#/PublicSshKey"
    - type: object
      required: [title]
      properties:
        title: { type: string }
