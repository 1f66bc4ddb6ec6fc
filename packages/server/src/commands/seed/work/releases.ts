import { hash } from "node:crypto";
import { found } from "../../../kernel/errors.ts";
import { appendToFile, createFile } from "../../../kernel/stored-files.ts";
import { addAsset, addRelease } from "../../../modules/releases/index.ts";
import type { SeedCursor } from "../cursor.ts";
import type { AssetContent } from "./assets.ts";
import type { People } from "./people.ts";
import type { AssetEntry, Work } from "./schema.ts";

export async function seedRelease(
  entry: Work["releases"][number],
  people: People,
  contents: Map<AssetEntry, AssetContent>,
  cursor: SeedCursor,
): Promise<void> {
  const { tx, repo } = await people.writer(entry.author);
  const release = await addRelease(tx, repo, entry);
  await cursor.each("assets", entry.assets, async (asset) => {
    const { content, ...fields } = found(contents.get(asset));
    const id = await createFile(tx.db, repo.owner_id);
    await appendToFile(tx.db, { id, size: 0 }, content);
    await addAsset(tx, release, { ...fields, file: { id, size: content.length, sha256: hash("sha256", content) } });
  });
}
