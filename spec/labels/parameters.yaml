LabelName:
  name: name
  in: path
  required: true
  description: The label's name. Case does not matter.
  x-multi-segment: true
  schema: { type: string }
  example: bug
