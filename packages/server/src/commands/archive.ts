import type { Readable } from "node:stream";
import { quietWrite } from "../app/writes.ts";
import type { ForgeStore } from "../kernel/db.ts";
import {
  assetPath,
  ImportedPacks,
  type ImportSummary,
  importFiles,
  largeFilePath,
  maxEntryBytes,
  packFilePath,
  readTarball,
} from "../modules/exports/index.ts";
import { systemClock } from "../platform/clock.ts";
import { objectDocument } from "../platform/input/input-document.ts";
import { readSettings } from "../platform/settings.ts";

export const maxArchiveBytes: number = 64 * 2 ** 30;

/** Packs, Git LFS objects and release assets are streamed, so only the limit of the whole archive bounds them. */
const maxBytesOf = (path: string): number =>
  [largeFilePath, packFilePath, assetPath].some((streamed) => streamed.test(path)) ? Infinity : maxEntryBytes;

/** What `forgeline import archive` does to a store: all of the archive, or nothing. */
export async function importArchive(
  store: ForgeStore,
  tarball: Readable,
  maxBytes: number = maxArchiveBytes,
): Promise<ImportSummary> {
  const services = { store, clock: systemClock, settings: readSettings(objectDocument("settings", {})) };
  const packs = new ImportedPacks({ services, signal: new AbortController().signal }, maxBytes);
  try {
    return await quietWrite(store)((tx) => importFiles(tx, readTarball(tarball, maxBytesOf, maxBytes), packs));
  } finally {
    await packs.close();
  }
}
