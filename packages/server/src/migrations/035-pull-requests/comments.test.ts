import { sql } from "kysely";
import { expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";
import { editableComments } from "./comments.ts";

test("a stored comment is listed with its repository's, and its event is deleted with it", async () => {
  const world = await startWorld({ onSqlite: true });
  const gadgets = "/repos/acme/gadgets";
  const issue = await world.must(`POST ${gadgets}/issues`, { body: { title: "Wobbles" } });
  for (const body of ["One", "Two"]) await world.must(`POST ${issue.comments_url}`, { body: { body } });
  await world.write(async (db) => {
    for (const statement of [
      "update events set payload = json_set(payload, '$.comment_id', comment_id) where comment_id is not null",
      "drop index events_by_comment_id",
      "alter table events drop column comment_id",
      ...["repo_id_id", "repo_id_updated_at_id", "editor_id"].map((key) => `drop index issue_comments_by_${key}`),
      ...["repo_id", "edited_at", "editor_id"].map((column) => `alter table issue_comments drop column ${column}`),
    ]) {
      await sql.raw(statement).execute(db);
    }
    await editableComments(db);
  });

  const [first] = await world.must(`GET ${gadgets}/issues/comments`);
  await world.must(`DELETE ${first.url}`);
  const events = await world.must(`GET ${gadgets}/events`);
  expect(events.map(({ payload }) => payload.comment?.body)).toEqual(["Two", undefined]);
});
