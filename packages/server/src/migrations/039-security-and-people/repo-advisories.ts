import { sql } from "kysely";
import {
  type AnyDb,
  childOf,
  createPairs,
  createTable,
  id,
  linkTo,
  optionalInteger,
  optionalText,
  text,
  times,
} from "../../platform/db/schema-builder.ts";

export async function repoAdvisories(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "repo_advisories",
    {
      id,
      repo_id: childOf("repos"),
      ghsa_id: text,
      ghsa_key: text,
      state: text,
      accepted: optionalInteger,
      author_id: linkTo("accounts"),
      publisher_id: linkTo("accounts"),
      findings: text,
      ...times,
      published_at: optionalText,
      closed_at: optionalText,
    },
    { unique: [["ghsa_key"]], indexes: [["repo_id", "created_at"], ["author_id"], ["publisher_id"]] },
  );
  const advisory_id = childOf("repo_advisories");
  await createTable(
    db,
    "repo_advisory_people",
    { id, advisory_id, user_id: childOf("accounts"), part: text },
    { unique: [["advisory_id", "user_id", "part"]], indexes: [["user_id"]] },
  );
  await createPairs(db, "repo_advisory_teams", { advisory_id, team_id: childOf("teams") });

  // A configuration's switch for private reporting now has a bit in the repositories that follow it.
  await sql`update repos set security_features = security_features | ${sql.lit(1 << 20)}
    where security_diverged = 0 and security_configuration_id in (select id from security_configurations
      where settings like '%"private_vulnerability_reporting":"enabled"%')`.execute(db);
}
