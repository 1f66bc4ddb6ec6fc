LabelInput:
  type: object
  properties:
    color: { type: string, description: "Six hexadecimal digits, without `#`. A new label is grey by default." }
    description: { type: [string, "null"], maxLength: 100 }

NewLabel:
  allOf:
    - $ref: "#/LabelInput"
    - type: object
      required: [name]
      properties:
        name: { $ref: "../issues/schemas.yaml#/LabelName" }

LabelChanges:
  allOf:
    - $ref: "#/LabelInput"
    - type: object
      properties:
        new_name: { $ref: "../issues/schemas.yaml#/LabelName" }
        name: { $ref: "../issues/schemas.yaml#/LabelName", description: "The new name, if `new_name` is left out." }

IssueLabels:
  description: An object with `labels`, a bare array or a single name.
  oneOf:
    - type: object
      properties:
        labels: { $ref: "../issues/schemas.yaml#/LabelList" }
    - $ref: "../issues/schemas.yaml#/LabelList"
    - $ref: "../issues/schemas.yaml#/LabelName"
