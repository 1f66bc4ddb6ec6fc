Tier:
  property_name: tier
  url: https://forge.example/orgs/acme/properties/schema/tier
  source_type: organization
  value_type: single_select
  required: true
  default_value: bronze
  description: How much depends on it
  allowed_values: [gold, silver, bronze]
  values_editable_by: org_actors

Contact:
  property_name: contact
  url: https://forge.example/orgs/acme/properties/schema/contact
  source_type: organization
  value_type: string
  required: false
  default_value: null
  description: null
  allowed_values: null
  values_editable_by: org_and_repo_actors

Values:
  - { property_name: contact, value: bo }
  - { property_name: tier, value: gold }
