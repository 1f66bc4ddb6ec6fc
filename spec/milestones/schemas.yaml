MilestoneChanges:
  type: object
  properties:
    title: { type: string, minLength: 1, maxLength: 255, description: No two in a repository are the same. }
    state: { $ref: "../issues/schemas.yaml#/IssueState" }
    description: { type: [string, "null"], maxLength: 65536 }
    due_on:
      type: [string, "null"]
      format: date-time
      description: The time is kept, whereas GitHub moves it back to midnight in California.

NewMilestone:
  allOf:
    - $ref: "#/MilestoneChanges"
    - type: object
      required: [title]
      properties:
        title: { type: string, minLength: 1, maxLength: 255 }
