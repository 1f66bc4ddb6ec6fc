import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { downloadArchive, exported } from "../../../test-support/index.ts";
import { startWorld } from "../../../test-support/world.ts";

const autolinks = "/repos/acme/widgets/autolinks";
const tickets = { key_prefix: "TICKET-", url_template: "https://tickets.example/<num>" };
const empty = {};

test("autolinks are checked, stored for one repository, exported and deleted", async () => {
  const world = await startWorld();
  const first = await world.must(`POST ${autolinks}`, { body: tickets });
  expect(first).toMatchObject({ ...tickets, is_alphanumeric: true });
  const refusals = [
    [{ key_prefix: "ticket-" }, "already exists"],
    [{ key_prefix: "TICK" }, "overlaps"],
    [{ key_prefix: "TICKET-X" }, "overlaps"],
    [{ key_prefix: "A1" }, "must not end with a number"],
    [{ key_prefix: "A B" }, "must only contain"],
    [{ key_prefix: "" }, "must only contain"],
    [{ url_template: "https://tickets.example/" }, "<num>"],
    [{ url_template: "javascript:open(<num>)" }, "http or https"],
  ];
  for (const [change, message] of refusals) {
    const body = { ...tickets, key_prefix: "B-", ...change };
    const answer = await world.request(`POST ${autolinks}`, { token: "ada", body });
    expect(answer.body.errors).toMatchObject([{ resource: "KeyLink", message: expect.stringContaining(message) }]);
  }
  const second = await world.must(`POST ${autolinks}`, {
    body: { ...tickets, key_prefix: "#", is_alphanumeric: false },
  });
  expect(await world.must(`GET ${autolinks}/${second.id}`)).toMatchObject({ is_alphanumeric: false });
  expect((await world.request(`DELETE /repos/acme/vault/autolinks/${first.id}`, { token: "ada" })).status).toBe(404);

  const archive = await downloadArchive(world, await exported(world, { repositories: ["widgets"] }));
  const other = await startWorld({ seed: empty });
  await importArchive(other.forgeline.services.store, Readable.from([archive]));
  const token = await other.issue({ kind: "classic", user: "ada", scopes: ["repo"] });
  expect(await other.must(`GET ${autolinks}`, { token })).toEqual([first, second]);

  await world.must(`DELETE ${autolinks}/${first.id}`);
  expect(await world.must(`GET ${autolinks}`)).toEqual([second]);
});
