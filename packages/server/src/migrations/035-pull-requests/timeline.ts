import { sql } from "kysely";
import {
  type AnyDb,
  childOf,
  createTable,
  id,
  linkTo,
  optionalChildOf,
  optionalText,
  text,
} from "../../platform/db/schema-builder.ts";

export async function timeline(db: AnyDb): Promise<void> {
  const links = {
    actor_id: linkTo("accounts"),
    via_app_id: linkTo("apps"),
    user_id: linkTo("accounts"),
    team_id: optionalChildOf("teams"),
    comment_id: optionalChildOf("issue_comments"),
    review_id: optionalChildOf("reviews"),
    source_issue_id: linkTo("issues"),
    source_repo_id: optionalChildOf("repos"),
  };
  await createTable(
    db,
    "timeline_items",
    {
      id,
      issue_id: childOf("issues"),
      repo_id: childOf("repos"),
      event: text,
      ...links,
      commit_sha: optionalText,
      details: optionalText,
      once_key: optionalText,
      created_at: text,
    },
    {
      unique: [["issue_id", "once_key"]],
      indexes: [
        ["issue_id", "created_at", "id"],
        ["repo_id", "created_at", "id"],
        ...Object.keys(links).map((column) => [column]),
      ],
    },
  );
  await sql`insert into timeline_items (issue_id, repo_id, event, actor_id, comment_id, created_at)
    select issue_id, repo_id, 'commented', author_id, id, created_at from issue_comments order by id`.execute(db);
  // Only an issue's last closing was stored.
  await sql`insert into timeline_items (issue_id, repo_id, event, actor_id, details, created_at)
    select id, repo_id, 'closed', closed_by_id, '{"state_reason":' || coalesce('"' || state_reason || '"', 'null') || '}',
      coalesce(closed_at, updated_at)
    from issues where state = 'closed' order by id`.execute(db);
}
