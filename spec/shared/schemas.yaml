Url: { type: string, format: uri }
UrlTemplate: { type: string, description: A URL with RFC 6570 placeholders. }
Timestamp: { type: string, format: date-time }
NullableTimestamp: { type: [string, "null"], format: date-time }
NodeId: { type: string, description: An opaque id that is unique across all kinds of record. }
Empty: { type: object, maxProperties: 0 }

Error:
  type: object
  required: [message, documentation_url, status]
  properties:
    message: { type: string }
    documentation_url: { type: string, description: The operation in the server's own reference. }
    status: { type: string, description: "The HTTP status code, as text." }
    metadata:
      type: object
      description: Only when push protection refuses a write.
      properties:
        secret_scanning:
          type: object
          properties:
            bypass_placeholders:
              type: array
              items:
                type: object
                properties: { placeholder_id: { type: string }, token_type: { type: string } }

ValidationError:
  allOf:
    - $ref: "#/Error"
    - type: object
      required: [errors]
      properties:
        errors:
          type: array
          minItems: 1
          items:
            type: object
            required: [resource, code]
            properties:
              resource: { type: string }
              field: { type: string }
              code: { type: string, enum: [missing, missing_field, invalid, already_exists, unprocessable, custom] }
              message: { type: string }

Moved:
  type: object
  required: [message, url, documentation_url]
  properties:
    message: { type: string }
    url: { $ref: "#/Url" }
    documentation_url: { type: string }

AuthorAssociation:
  type: string
  description: >
    How the author stands to the repository now. A concealed membership of its organization counts only for a caller
    who may list the members. A contributor has a commit or a merged pull request on the default branch. An open pull
    request by any other user has `FIRST_TIME_CONTRIBUTOR`.
  enum: [OWNER, MEMBER, COLLABORATOR, CONTRIBUTOR, FIRST_TIME_CONTRIBUTOR, NONE]
