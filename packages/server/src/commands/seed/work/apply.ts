import { nameKey } from "../../../kernel/db.ts";
import type { Services } from "../../../kernel/services.ts";
import { repoNamed } from "../../../modules/repos/index.ts";
import type { InputDocument } from "../../../platform/input/input-document.ts";
import { explainRefusal, type SeedCursor } from "../cursor.ts";
import type { Seed } from "../schema.ts";
import { seedRepoAdvisory } from "./advisories.ts";
import { type AssetContent, readAsset } from "./assets.ts";
import { seedScan } from "./code-scanning.ts";
import { seedIssue, seedLabels, seedMilestone } from "./issues.ts";
import { People } from "./people.ts";
import { seedPull, settlePulls } from "./pulls.ts";
import { seedRelations } from "./relations.ts";
import { seedRelease } from "./releases.ts";
import { type AssetEntry, hasWork, type Work } from "./schema.ts";
import { within } from "./within.ts";

export type SeedWork = (cursor: SeedCursor) => Promise<unknown>;

async function readAssets(seed: Seed, document: InputDocument, limit: number): Promise<Map<AssetEntry, AssetContent>> {
  const contents = new Map<AssetEntry, AssetContent>();
  for (const [inSeed, { releases }] of seed.repositories.entries()) {
    for (const [inRepo, { assets }] of releases.entries()) {
      for (const [index, asset] of assets.entries()) {
        const path = ["repositories", inSeed, "releases", inRepo, "assets", index];
        contents.set(asset, await explainRefusal(document, path, () => readAsset(asset, document.folder, limit)));
      }
    }
  }
  return contents;
}

const maintainerOf = ({ organizations }: Seed, owner: string): string =>
  organizations.find(({ login }) => nameKey(login) === nameKey(owner))?.owners[0] ?? owner;

/** Reads the assets' files, and gives what to run in the transaction once all people have their roles. */
export async function prepareWork(services: Services, seed: Seed, document: InputDocument): Promise<SeedWork> {
  const contents = await readAssets(seed, document, services.settings.max_asset_bytes);
  return async (root) => {
    const peopleOf = new Map<Work, People>();
    await root.each("repositories", seed.repositories, async (entry, cursor) => {
      if (!hasWork(entry)) return;
      const repo = await repoNamed(cursor.db, entry.full_name, "full_name");
      const people = new People(cursor.tx, repo, maintainerOf(seed, repo.owner_login));
      peopleOf.set(entry, people);
      const git = within(services, cursor.tx);
      await seedLabels(entry.labels, people, cursor);
      const milestones = await cursor.each("milestones", entry.milestones, (one) => seedMilestone(one, people));
      await cursor.each("issues", entry.issues, (one, at) => seedIssue(one, { people, milestones }, at));
      await cursor.each("pulls", entry.pulls, (one, at) => seedPull(one, { people, milestones }, git, at));
      await cursor.at(["pulls"], () => settlePulls(git));
      await cursor.each("releases", entry.releases, (one, at) => seedRelease(one, people, contents, at));
      await cursor.each("security_advisories", entry.security_advisories, (one) => seedRepoAdvisory(one, people));
      const place = { tx: cursor.tx, repo, folder: document.folder };
      await cursor.each("code_scanning", entry.code_scanning, (one) => seedScan(one, place, git));
    });
    await root.each("repositories", seed.repositories, async (entry, cursor) => {
      const people = peopleOf.get(entry);
      if (people) await seedRelations(entry.issues, people, cursor);
    });
  };
}
