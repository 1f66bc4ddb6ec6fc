import type { Readable } from "node:stream";
import type { ForgeStore } from "./domain/db.ts";
import { type ImportSummary, importFiles } from "./features/exports/import.ts";
import { maxEntryBytes } from "./features/exports/import-git.ts";
import { addStatus } from "./features/statuses/store.ts";
import { systemClock, timestamp } from "./platform/clock.ts";
import { readTarball } from "./platform/tarball.ts";

/** What `forgeline import archive` does to a store: all of the archive, or nothing. */
export function importArchive(store: ForgeStore, tarball: Readable): Promise<ImportSummary> {
  const now = timestamp(systemClock.now());
  return store.write((db) => importFiles(db, readTarball(tarball, maxEntryBytes), addStatus, now));
}
