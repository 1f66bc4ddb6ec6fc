AlertNumber:
  name: alert_number
  in: path
  required: true
  description: The alert's number in its repository.
  schema: { type: integer }
  example: 1
AnalysisId:
  name: analysis_id
  in: path
  required: true
  description: The analysis's id.
  schema: { type: integer }
  example: 1
ToolName:
  name: tool_name
  in: query
  description: Only those of this tool. Case does not matter. It cannot go with `tool_guid`.
  schema: { type: string }
ToolGuid: { name: tool_guid, in: query, description: Only those of the tool with this GUID., schema: { type: string } }
Ref:
  name: ref
  in: query
  description: Only those on this ref, such as `refs/pull/7/merge`. A branch may be given by its name alone.
  schema: { type: string }
Pull:
  name: pr
  in: query
  description: Only those on either ref of the pull request with this number. It cannot go with `ref`.
  schema: { type: integer }
State:
  name: state
  in: query
  description: Only those in this state. `closed` is `dismissed` or `fixed`.
  schema: { type: string, enum: [open, closed, dismissed, fixed] }
Severity:
  name: severity
  in: query
  description: Only those with this `severity` or `security_severity_level`.
  schema: { type: string, enum: [critical, high, medium, low, error, warning, note] }
Sort:
  name: sort
  in: query
  description: What to sort by. `number` is the same as `created`.
  schema: { type: string, enum: [created, updated, number], default: created }
