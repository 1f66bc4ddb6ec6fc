// Writes the upgrade set of the current format version: `npm run upgrade-set`. Vitest runs it, as the fixtures need that.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { backUp, bootstrap, formatVersion, textDocument } from "@forgeline/server";
import { World } from "@forgeline/server/test-support";
import { test } from "vitest";
import { record } from "./answers.ts";
import { emptyTables, fill } from "./fill.ts";
import { mayBeEmpty } from "./remainder.ts";
import { masterKey, partFile, writePart } from "./set-files.ts";

const seed = readFileSync(new URL("../../../../packages/server/src/test-support/story.yaml", import.meta.url), "utf8");

async function seeded(): Promise<World> {
  const world = await World.open({ masterKey });
  await bootstrap(world.forgeline.services, { seed: textDocument("the seed", seed) });
  return world;
}

test("write the upgrade set", { timeout: 600_000 }, async () => {
  const folder = dirname(partFile(formatVersion, "store.db"));
  if (existsSync(folder)) throw new Error(`${folder} exists. Delete it first, but only if that format is unreleased.`);

  const { snapshot, questions } = await fill(await seeded());
  const world = await World.open({ snapshot });
  const unexplained = (await emptyTables(world)).filter((table) => !mayBeEmpty[table]);
  if (unexplained.length > 0) {
    throw new Error(`These tables are empty: ${unexplained.join(", ")}. Fill them, or say why not, in remainder.ts.`);
  }
  await world.close();

  const answers = {
    store: await record(() => World.open({ snapshot }), questions),
    seed: await record(seeded, questions),
  };
  const data = mkdtempSync(join(tmpdir(), "forgeline-set-"));
  try {
    writeFileSync(join(data, "forgeline.db"), snapshot.image);
    await (await World.open({ data, masterKey })).close();
    await backUp({ data }, join(data, "backup.db"));
    mkdirSync(folder, { recursive: true });
    writePart(formatVersion, "store.db", readFileSync(join(data, "forgeline.db")));
    writePart(formatVersion, "backup.db", readFileSync(join(data, "backup.db")));
    writePart(formatVersion, "seed.yaml", seed);
    writePart(formatVersion, "answers.json", JSON.stringify(answers));
  } finally {
    rmSync(data, { recursive: true });
  }
  console.log(
    `Wrote ${folder}, with ${answers.store.length} answers of the store and ${answers.seed.length} of the seed.`,
  );
});
