RepoInvitationId:
  name: invitation_id
  in: path
  required: true
  description: The invitation's id.
  schema: { type: integer }
  example: 1
