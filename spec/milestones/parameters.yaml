MilestoneNumber:
  name: milestone_number
  in: path
  required: true
  description: The milestone's number in its repository.
  schema: { type: integer }
  example: 1
