import {
  type AnyDb,
  addColumns,
  childOf,
  createIndexes,
  createTable,
  id,
  integer,
  linkTo,
  optionalChildOf,
  text,
} from "../../platform/db/schema-builder.ts";

export async function reviewRequests(db: AnyDb): Promise<void> {
  const issue_id = childOf("issues");
  const reviewer = { user_id: optionalChildOf("accounts"), team_id: optionalChildOf("teams") };
  await createTable(
    db,
    "review_requests",
    { id, issue_id, repo_id: childOf("repos"), ...reviewer, as_code_owner: integer },
    {
      unique: [
        ["issue_id", "user_id"],
        ["issue_id", "team_id"],
      ],
      indexes: [["repo_id"], ["user_id"], ["team_id"]],
    },
  );
  await createTable(db, "code_owner_checks", { issue_id, digests: text }, { primary: ["issue_id"] });
}

export async function notificationSubjects(db: AnyDb): Promise<void> {
  await addColumns(db, "subjects", {
    release_id: optionalChildOf("releases"),
    review_comment_id: linkTo("review_comments"),
  });
  await createIndexes(db, "subjects", { unique: [["release_id"]], indexes: [["review_comment_id"]] });
}
