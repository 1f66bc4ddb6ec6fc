AssigneeLogins:
  type: object
  properties:
    assignees: { type: array, maxItems: 100, items: { type: string } }
