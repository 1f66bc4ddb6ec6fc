StatusRef:
  name: ref
  in: path
  required: true
  description: A commit's SHA, a branch or a tag. `heads/<branch>` and `tags/<tag>` tell the last two apart.
  x-multi-segment: true
  schema: { type: string }
  example: main
