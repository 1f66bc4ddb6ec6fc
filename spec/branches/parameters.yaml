BranchName:
  name: branch
  in: path
  required: true
  description: The branch's name, without `refs/heads/`. It is a name, never a pattern, and case matters.
  x-multi-segment: true
  schema: { type: string }
  example: main

OnlyProtected:
  name: protected
  in: query
  description: Only the branches that have protection or an active ruleset or, when false, only those that have neither.
  schema: { type: boolean }
