import {
  type AnyDb,
  childOf,
  createTable,
  id,
  integer,
  linkTo,
  optionalText,
  text,
} from "../../platform/db/schema-builder.ts";

/** Activity starts empty. The feeds hold 90 days of pushes, but not which of them were forced or merged a pull request. */
export async function people(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "follows",
    { id, follower_id: childOf("accounts"), followed_id: childOf("accounts") },
    { unique: [["follower_id", "followed_id"]], indexes: [["followed_id", "id"]] },
  );
  await createTable(db, "social_accounts", { id, user_id: childOf("accounts"), url: text }, { indexes: [["user_id"]] });
  await createTable(
    db,
    "branch_activity",
    {
      id,
      repo_id: childOf("repos"),
      ref: text,
      before_sha: text,
      after_sha: text,
      type: optionalText,
      actor_id: linkTo("accounts"),
      public: integer,
      created_at: text,
    },
    {
      indexes: [
        ["repo_id", "id"],
        ["repo_id", "ref", "id"],
        ["repo_id", "type", "id"],
        ["actor_id", "repo_id", "id"],
      ],
    },
  );
  await createTable(
    db,
    "repo_statistics",
    { repo_id: childOf("repos"), tip: text, summary: optionalText },
    { primary: ["repo_id"] },
  );
}
