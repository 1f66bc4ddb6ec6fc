VariableName:
  name: name
  in: path
  required: true
  description: The variable's name. Case does not matter.
  schema: { type: string }
  example: REGION
VariablesPerPage:
  name: per_page
  in: query
  description: Variables on a page. More than the maximum is lowered; anything but a positive number means the default.
  schema: { type: integer, default: 30, x-page-limit: 100, x-github: { default: 10, x-page-limit: 30 } }
