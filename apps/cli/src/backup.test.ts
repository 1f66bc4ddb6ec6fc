import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@forgeline/server";
import { scratchFolder } from "@forgeline/server/test-support";
import { createDatabase } from "@forgeline/server/test-support/postgres";
import { expect, test } from "vitest";
import { forgeline, serve } from "./test-support.ts";

const serverUrl = process.env.TEST_DATABASE_URL;
const key = { FORGELINE_MASTER_KEY: Buffer.alloc(32, 1).toString("base64") };
const otherKey = { FORGELINE_MASTER_KEY: Buffer.alloc(32, 2).toString("base64") };
const refusal = (words) => ({ code: 1, stdout: "", stderr: expect.stringContaining(words) });

const places = {
  SQLite: async () => ["--data", scratchFolder()],
  PostgreSQL: async () => ["--data", scratchFolder(), "--database-url", await createDatabase(String(serverUrl))],
};
const kinds = serverUrl ? ["SQLite", "PostgreSQL"] : ["SQLite"];

async function send(server, token, method, path, body?) {
  const headers = { Authorization: `token ${token}` };
  const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
  expect(response.ok, `${method} ${path}`).toBe(true);
  return response.status === 204 ? undefined : response.json();
}

test.each(kinds.flatMap((from) => kinds.map((to) => [from, to])))(
  "a backup of %s under writes restores into %s, with its tokens and next ids",
  async (from, to) => {
    const [source, target, file] = [await places[from](), await places[to](), join(scratchFolder(), "backup.db")];
    const first = await serve([...source, "--limits", "off"], key);
    const token = (
      await forgeline(["token", "create", ...source, "--user", "admin", "--scopes", "repo,delete_repo"])
    ).stdout.trim();
    await send(first, token, "POST", "/user/repos", { name: "kept", auto_init: true });
    const gone = await send(first, token, "POST", "/user/repos", { name: "gone" });
    await send(first, token, "DELETE", "/repos/admin/gone");

    let saved: unknown;
    const saving = forgeline(["backup", file, ...source]).then((result) => (saved = result));
    for (let turn = 0; !saved; turn++)
      await send(first, token, "PATCH", "/repos/admin/kept", {
        description: `${turn}`,
        homepage: `https://${turn}.example`,
      });
    expect(await saving).toMatchObject({ code: 0, stdout: expect.stringContaining("is not in it") });
    expect(statSync(file).mode & 0o777).toBe(0o600);

    expect(await forgeline(["restore", file, ...target], key)).toMatchObject({ code: 0, stderr: "" });
    expect(await forgeline(["restore", file, ...target], key)).toEqual(refusal("already holds data"));
    const second = await serve(target, key);
    const kept = await send(second, token, "GET", "/repos/admin/kept");
    expect(kept.homepage).toBe(`https://${kept.description}.example`);
    expect((await send(second, token, "GET", "/repos/admin/kept/readme")).name).toBe("README.md");
    expect((await send(second, token, "POST", "/user/repos", { name: "next" })).id).toBe(gone.id + 1);
  },
);

/** A stopped store that keeps its own master key, and its backup. */
async function backedUp() {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  await (await serve(["--data", data])).stop("SIGTERM");
  const file = join(folder, "backup.db");
  expect((await forgeline(["backup", file, "--data", data])).code).toBe(0);
  return { data, folder, file };
}

test("a backup replaces a file only when told to, and a failed one leaves nothing", async () => {
  const { data, folder, file } = await backedUp();
  writeFileSync(file, "older");

  expect(await forgeline(["backup", file, "--data", data])).toEqual(refusal("--force"));
  expect(await forgeline(["backup", file, "--force", "--data", join(data, "typo")])).toEqual(refusal("no store"));
  expect(await forgeline(["backup", join(folder, "no", "b.db"), "--data", data])).toEqual(refusal("cannot be written"));
  expect(await forgeline(["backup", join(data, "master.key"), "--force", "--data", data])).toEqual(
    refusal("part of the store"),
  );
  expect(readFileSync(file, "utf8")).toBe("older");

  expect((await forgeline(["backup", file, "--force", "--data", data])).code).toBe(0);
  expect(readFileSync(file, "latin1")).toMatch(/^SQLite/);
  expect(readdirSync(folder)).toEqual(["backup.db"]);
});

test("a backup holds no master key, and a restore checks the one that it is given", async () => {
  const { data, file } = await backedUp();
  const text = readFileSync(join(data, "master.key"), "utf8").trim();
  const bytes = Buffer.from(text, "base64");
  for (const form of [text, bytes, bytes.toString("hex")]) expect(readFileSync(file).includes(form)).toBe(false);

  const target = ["--data", scratchFolder()];
  expect(await forgeline(["restore", file, ...target], otherKey)).toEqual(refusal("is not the master key"));
  expect(await forgeline(["restore", file, ...target])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("holds no master key"),
  });
  await expect(serve(target)).rejects.toThrow("The master key is missing");
  expect(await (await serve(target, { FORGELINE_MASTER_KEY: text })).status("/healthz")).toBe(200);
});

test("a damaged or newer file is refused, and leaves no store behind", async () => {
  const { data, folder, file } = await backedUp();
  const target = join(folder, "target");
  const whole = readFileSync(file);
  const changed = Buffer.from(whole);
  changed.write("F", whole.indexOf("first start"));
  const restore = () => forgeline(["restore", file, "--data", target]);

  for (const content of [whole.subarray(0, -4096), changed, "", "some text"]) {
    writeFileSync(file, content);
    expect(await restore()).toEqual(refusal("damaged"));
  }

  const store = await openStore({ data });
  await store.write((db) =>
    db.updateTable("store_facts").set({ value: "9999" }).where("key", "=", "format_version").execute(),
  );
  expect(await forgeline(["restore", join(data, "forgeline.db"), "--data", target])).toEqual(refusal("in its log"));
  await store.close();
  expect((await forgeline(["backup", file, "--force", "--data", data])).code).toBe(0);
  expect(await restore()).toEqual(refusal("newer release"));
  expect(existsSync(target)).toBe(false);
});
