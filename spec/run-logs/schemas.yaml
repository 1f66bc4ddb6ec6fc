JobAnnotation:
  type: object
  required:
    [path, start_line, end_line, start_column, end_column, annotation_level, title, message, raw_details, blob_href]
  properties:
    path: { type: string, description: "For a command in a log, its `file`, or else the workflow's file." }
    start_line: { type: integer }
    end_line: { type: integer }
    start_column: { type: [integer, "null"] }
    end_column: { type: [integer, "null"] }
    annotation_level: { type: string, enum: [notice, warning, failure] }
    title: { type: [string, "null"] }
    message: { type: string }
    raw_details: { type: [string, "null"], description: A command has no way to set it. }
    blob_href: { $ref: "../shared/schemas.yaml#/Url" }
