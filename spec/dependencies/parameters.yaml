DependencyAlertStates:
  name: state
  in: query
  description: Any of these states, with commas between them.
  schema: { type: array, maxItems: 100, items: { $ref: "./schemas.yaml#/DependencyAlertState" } }
DependencyAlertSeverities:
  name: severity
  in: query
  description: Any of these severities, with commas between them.
  schema: { type: array, maxItems: 100, items: { $ref: "./schemas.yaml#/DependencyAlertSeverity" } }
DependencyAlertEcosystems:
  name: ecosystem
  in: query
  description: Any of these ecosystems, with commas between them.
  schema: { type: array, maxItems: 100, items: { $ref: "../advisories/schemas.yaml#/AdvisoryEcosystem" } }
DependencyAlertPackages:
  name: package
  in: query
  description: Any of these packages, with commas between them. Case does not matter.
  schema: { type: array, maxItems: 100, items: { type: string } }
DependencyAlertEpss:
  name: epss_percentage
  in: query
  description: The advisory's score, from 0 to 1, or a range, as in `0.00045`, `>=0.5` or `0.1..0.2`.
  schema: { type: string }
DependencyAlertHas:
  name: has
  in: query
  description: With `patch`, only alerts with a patched version. No alert has a `deployment`, as the server keeps no records of artifacts.
  schema: { type: array, maxItems: 100, items: { type: string, enum: [patch, deployment] } }
DependencyAlertScope:
  name: scope
  in: query
  description: Only dependencies of this scope.
  schema: { $ref: "./schemas.yaml#/DependencyScope" }
DependencyAlertSort:
  name: sort
  in: query
  description: What to order by. `updated` is the last change of state. An advisory with no EPSS score counts as the lowest.
  schema: { type: string, enum: [created, updated, epss_percentage], default: created }
DependencyAlertBefore: { name: before, in: query, description: The cursor of a `prev` link., schema: { type: string } }
DependencyAlertAfter: { name: after, in: query, description: The cursor of a `next` link., schema: { type: string } }
