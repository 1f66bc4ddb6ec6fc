import type { z } from "zod";
import { userNamed } from "../../modules/accounts/index.ts";
import { addGist, prepareGist } from "../../modules/gists/index.ts";
import { section } from "../../platform/input/input-document.ts";
import type { SeedCursor } from "./cursor.ts";
import { bool, files, name, text } from "./fields.ts";

export const gistSchema = section({
  owner: name,
  id: text.regex(/^[0-9a-f]{32}$/, "An id is 32 hexadecimal digits, in lower case.").optional(),
  description: text.max(1024).optional(),
  public: bool.optional(),
  files,
});

export async function seedGist(entry: z.infer<typeof gistSchema>, { tx, db, now }: SeedCursor): Promise<void> {
  const owner = await userNamed(db, entry.owner, "owner");
  const contents = Object.fromEntries(Object.entries(entry.files).map(([file, content]) => [file, { content }]));
  await addGist(tx.actingAs(owner), entry, await prepareGist(db, owner, contents, now), entry.id);
}
