import { sql } from "kysely";
import {
  type AnyDb,
  childOf,
  createPairs,
  createTable,
  id,
  optionalText,
  text,
  times,
} from "../../platform/db/schema-builder.ts";

const defaults = [
  ["bug", "d73a4a", "Something isn't working"],
  ["documentation", "0075ca", "Improvements or additions to documentation"],
  ["duplicate", "cfd3d7", "This issue or pull request already exists"],
  ["enhancement", "a2eeef", "New feature or request"],
  ["good first issue", "7057ff", "Good for newcomers"],
  ["help wanted", "008672", "Extra attention is needed"],
  ["invalid", "e4e669", "This doesn't seem right"],
  ["question", "d876e3", "Further information is requested"],
  ["wontfix", "ffffff", "This will not be worked on"],
];

interface LabelledIssue {
  id: number;
  repo_id: number;
  labels: string;
  created_at: string;
}

async function* labelledIssues(db: AnyDb): AsyncGenerator<LabelledIssue> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const { rows }: { rows: LabelledIssue[] } = await sql<LabelledIssue>`select id, repo_id, labels, created_at
      from issues where id > ${after} and labels != '[]' order by id limit 500`.execute(db);
    yield* rows;
    after = rows.at(-1)?.id;
  }
}

/** Names that differ only in case become one label, spelled as on the oldest issue. */
async function moveNames(db: AnyDb): Promise<void> {
  for await (const { id, repo_id, labels, created_at } of labelledIssues(db)) {
    // JSON could hold half of a surrogate pair, which a column cannot.
    const names: string[] = JSON.parse(labels).map((name: string) => Buffer.from(name).toString());
    if (names.length === 0) continue;
    const rows = names.map(
      (name) => sql`(${repo_id}, ${name}, ${name.toLowerCase()}, 'ededed', ${created_at}, ${created_at})`,
    );
    await sql`insert into labels (repo_id, name, name_key, color, created_at, updated_at)
      values ${sql.join(rows)} on conflict do nothing`.execute(db);
    await sql`insert into issue_labels (issue_id, label_id) select ${id}, id from labels
      where repo_id = ${repo_id} and name_key in (${sql.join(names.map((name) => name.toLowerCase()))})`.execute(db);
  }
}

export async function labels(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "labels",
    {
      id,
      repo_id: childOf("repos"),
      name: text,
      name_key: text,
      color: text,
      description: optionalText,
      ...times,
    },
    { unique: [["repo_id", "name_key"]] },
  );
  await createPairs(db, "issue_labels", { issue_id: childOf("issues"), label_id: childOf("labels") });

  await moveNames(db);
  await db.schema.alterTable("issues").dropColumn("labels").execute();
  for (const [name, color, description] of defaults) {
    await sql`insert into labels (repo_id, name, name_key, color, description, created_at, updated_at)
      select id, ${name}, ${name}, ${color}, ${description}, created_at, created_at from repos where true order by id
      on conflict (repo_id, name_key)
      do update set color = excluded.color, description = excluded.description`.execute(db);
  }
}
