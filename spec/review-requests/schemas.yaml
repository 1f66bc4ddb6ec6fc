ReviewerNames:
  type: object
  properties:
    reviewers: { type: array, maxItems: 100, items: { type: string, maxLength: 255 }, description: Logins. }
    team_reviewers:
      type: array
      maxItems: 100
      items: { type: string, maxLength: 255 }
      description: The slugs of teams of the repository's organization.
