import { sql } from "kysely";
import { expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";
import { labels } from "./labels.ts";

test("the names on stored issues become their repository's labels, beside the defaults", async () => {
  const world = await startWorld({ onSqlite: true });
  const stored = [
    ["widgets", ["Bug", "Größe"]],
    ["widgets", ["gRÖßE", 'a,"b', "half \ud83d"]],
    ["vault", ["bug"]],
    ["vault", []],
  ];
  for (const [repo] of stored) await world.must(`POST /repos/acme/${repo}/issues`, { body: { title: "Old" } });
  await world.write(async (db) => {
    for (const statement of [
      "drop table issue_labels",
      "drop table labels",
      "alter table issues add column labels text",
    ])
      await sql.raw(statement).execute(db);
    for (const [index, [, names]] of stored.entries())
      await sql`update issues set labels = ${JSON.stringify(names)} where id = ${index + 1}`.execute(db);
    await labels(db);
  });

  const namesIn = async (repo) =>
    (await world.must(`GET /repos/acme/${repo}/issues?direction=asc`)).map((issue) =>
      issue.labels.map(({ name }) => name),
    );
  expect(await namesIn("widgets")).toEqual([
    ["Bug", "Größe"],
    ["Größe", 'a,"b', "half \ufffd"],
  ]);
  expect(await namesIn("vault")).toEqual([["bug"], []]);
  expect(await world.must("GET /repos/acme/widgets/labels/bug")).toMatchObject({ name: "Bug", color: "d73a4a" });
  expect(await world.must("GET /repos/acme/widgets/labels")).toHaveLength(12);
  expect(await world.must("GET /repos/acme/gadgets/labels")).toHaveLength(9);
});
