RepoActivityType:
  type: string
  description: A `force_push` is a move that lost commits. There is no merge queue, so nothing is a `merge_queue_merge`.
  enum: [push, force_push, branch_creation, branch_deletion, pr_merge, merge_queue_merge]

RepoActivity:
  type: object
  required: [id, node_id, before, after, ref, timestamp, activity_type, actor]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    before: { type: string, description: The branch's earlier commit. Forty zeros for a new branch. }
    after: { type: string, description: Its new commit. Forty zeros for a deleted branch. }
    ref: { type: string, description: "In full, as in `refs/heads/main`." }
    timestamp: { $ref: "../shared/schemas.yaml#/Timestamp" }
    activity_type: { $ref: "#/RepoActivityType" }
    actor:
      description: Null once the account is deleted.
      oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }]
