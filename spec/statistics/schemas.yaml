Counts: { type: array, items: { type: integer } }

WeekOfCommits:
  type: object
  required: [week, total, days]
  properties:
    week: &week { type: integer, description: "The start of the week, in seconds since 1970." }
    total: { type: integer }
    days: { type: array, description: "The commits of each day, from Sunday on.", items: { type: integer } }

ContributorStatistics:
  type: object
  required: [author, total, weeks]
  properties:
    author: { $ref: "../users/schemas.yaml#/SimpleUser" }
    total: { type: integer, description: The number of commits. }
    weeks:
      type: array
      description: Every week from the repository's first commit until now.
      items:
        type: object
        required: [w, a, d, c]
        properties:
          w: *week
          a: { type: integer, description: Lines added. }
          d: { type: integer, description: Lines deleted. }
          c: { type: integer, description: Commits. }

Participation:
  type: object
  required: [all, owner]
  properties:
    all: { $ref: "#/Counts" }
    owner: { $ref: "#/Counts" }
