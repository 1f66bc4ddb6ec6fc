import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bootstrap, restoreBackup, textDocument } from "@forgeline/server";
import { scratchFolder, World } from "@forgeline/server/test-support";
import { createDatabase } from "@forgeline/server/test-support/postgres";
import { describe, expect, test } from "vitest";
import { ask, changedSince32, changes } from "./answers.ts";
import { masterKey, partFile, readPart, setsFolder } from "./set-files.ts";

const versions = readdirSync(setsFolder).map(Number);
const serverUrl = process.env.TEST_DATABASE_URL;

const before33: [RegExp, string][] = [
  ...changedSince32,
  [
    /^GET \/users\/ada\/events\/orgs\/acme.body: had (13, has 14|18, has 19)$/,
    "An owner sees a private fork, and so its event.",
  ],
  [
    /members_can_fork_private_repositories: was true, is false$/,
    "A seed's organization allows no private forks unless it says so.",
  ],
];

/** Answers that were changed on purpose since a version: a pattern for the complaint, and the reason. */
const intended: Record<number, [RegExp, string][]> = {
  15: [[/message: was "(.*)\\n", is "\1"$/, "A commit's message is shown without its last line break."], ...before33],
  31: before33,
  32: before33,
};

test("the last released format has a set: write it with `npm run upgrade-set` in that release", () => {
  const changelog = readFileSync(new URL("../../../../CHANGELOG.md", import.meta.url), "utf8");
  expect(versions).toContain(Number(/^## From format (\d+)/m.exec(changelog)?.[1]));
});

test("a comparison allows a new field, but no other change", () => {
  expect(changes({ a: [1], b: null }, { a: [1], b: null, c: 2 }, "")).toEqual([]);
  expect(changes({ a: [1], b: null, c: { d: 1 } }, { a: [1, 2], c: { d: "1" } }, "")).toHaveLength(3);
});

describe.each(versions)("the set of format %i", (version) => {
  const answers = JSON.parse(readPart(version, "answers.json").toString());

  async function expectAnswers(world, recorded) {
    const given = await ask(world, recorded);
    const complaints = recorded.flatMap((answer, index) => changes(answer, given[index], answer.line));
    expect(recorded.length).toBeGreaterThan(50);
    expect(complaints.filter((one) => !intended[version]?.some(([pattern]) => pattern.test(one)))).toEqual([]);
  }

  function unpack(part, name) {
    const folder = scratchFolder();
    writeFileSync(join(folder, name), readPart(version, part));
    return folder;
  }

  async function restoreInto(place) {
    // Before there was a backup command, a backup was the file of a stopped store.
    const part = existsSync(partFile(version, "backup.db")) ? "backup.db" : "store.db";
    await restoreBackup(place, join(unpack(part, "backup.db"), "backup.db"), masterKey);
  }

  test("its store opens, and answers as it did", async () => {
    await expectAnswers(await World.open({ data: unpack("store.db", "forgeline.db"), masterKey }), answers.store);
  });

  test("its records are indexed for search", async () => {
    const world = await World.open({ data: unpack("store.db", "forgeline.db"), masterKey });
    const [{ title }] = await world.must("GET /repos/acme/widgets/issues?state=all");
    const [{ sha }] = await world.must("GET /repos/acme/widgets/commits");
    const search = (kind, q) => world.must(`GET /search/${kind}?${new URLSearchParams({ q })}`);
    expect((await search("users", "acme")).incomplete_results).toBe(true);
    await world.forgeline.runJobs();
    for (const [kind, q] of Object.entries({
      issues: `"${title}"`,
      repositories: "widgets",
      users: "acme",
      commits: sha,
    }))
      expect(await search(kind, q), kind).toMatchObject({ incomplete_results: false, items: { 0: { score: 1 } } });
    await world.close();
  });

  test("its backup restores into SQLite, and answers as it did", async () => {
    const data = scratchFolder();
    await restoreInto({ data });
    await expectAnswers(await World.open({ data, masterKey }), answers.store);
  });

  if (serverUrl)
    test("its backup restores into PostgreSQL, and answers as it did", async () => {
      const databaseUrl = await createDatabase(String(serverUrl));
      await restoreInto({ data: scratchFolder(), databaseUrl });
      await expectAnswers(await World.open({ databaseUrl, masterKey }), answers.store);
    });

  test("its seed applies, and answers as it did", async () => {
    const world = await World.open({ masterKey });
    const seed = textDocument("the seed", readPart(version, "seed.yaml").toString());
    await bootstrap(world.forgeline.services, { seed });
    await expectAnswers(world, answers.seed);
  });
});
