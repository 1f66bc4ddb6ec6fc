EnvironmentName:
  name: environment_name
  in: path
  required: true
  description: The environment's name, of at most 255 characters. Case does not matter. Send a slash as `%2F`.
  schema: { type: string }
  example: production

EnvironmentWithPolicies:
  name: environment_name
  in: path
  required: true
  description: The environment's name, in any case. One without `custom_branch_policies` answers 404.
  schema: { type: string }
  example: preview

BranchPolicyId:
  name: branch_policy_id
  in: path
  required: true
  description: The policy's id.
  schema: { type: integer }
  example: 1

EnvironmentWithCustomRules:
  name: environment_name
  in: path
  required: true
  description: The environment's name, in any case.
  schema: { type: string }
  example: preview

CustomRuleId:
  name: protection_rule_id
  in: path
  required: true
  description: The rule's id.
  schema: { type: integer }
  example: 1
