import * as z from "zod";
import { typeOfMode } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { describeObject, readObject } from "../../../git/objects.ts";
import { findEntry, treeReader } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import { found, Invalid, missing } from "../../../kernel/errors.ts";
import { checkDocument, section } from "../../../platform/input/input-document.ts";
import { decodeText } from "../../../platform/input/text-file.ts";
import { textDocument } from "../../../platform/input/yaml-document.ts";
import { UserError } from "../../../platform/user-error.ts";

const defaultPaths = [".github/release.yml", ".github/release.yaml"];
const maxBytes = 32 * 1024;
const field = "configuration_file_path";

const names = z.array(z.string());
const exclusion = section({ labels: names.optional(), authors: names.optional() });
const category = section({ title: z.string().min(1), labels: names, exclude: exclusion.optional() });
const changelog = section({ exclude: exclusion.optional(), categories: z.array(category).max(100).optional() });
const file = section({ changelog: changelog.optional() });

export type Exclusion = z.output<typeof exclusion>;
export type NotesConfig = z.output<typeof changelog> & { path?: string };

const broken = (cause: string): Invalid =>
  new Invalid({ field, code: "invalid", message: cause }, `Could not parse ${cause}`);

function parseConfig(path: string, bytes: Buffer): NotesConfig {
  try {
    return { path, ...checkDocument(textDocument(path, decodeText(bytes, path)), file).changelog };
  } catch (error) {
    throw error instanceof UserError ? broken(error.message) : error;
  }
}

/** From the file at `chosen`, which must exist, or else from a default one if the commit has any. */
export async function readNotesConfig(db: Db, repoId: number, commit: string, chosen?: string): Promise<NotesConfig> {
  const { tree } = await readCommit(db, repoId, commit);
  const read = treeReader(db, repoId);
  for (const path of chosen ? [chosen.replace(/^\.?\//, "")] : defaultPaths) {
    const entry = await findEntry(read, tree, path);
    if (!entry || typeOfMode(entry.mode) !== "blob") continue;
    const { size } = found(await describeObject(db, repoId, entry.sha));
    if (size > maxBytes) throw broken(`${path}: it is larger than ${maxBytes / 1024} KiB.`);
    return parseConfig(path, await readObject(db, repoId, entry.sha));
  }
  if (chosen) throw missing(field, `configuration file at ${chosen}`);
  return {};
}
