import type { Db } from "../../kernel/db.ts";
import { Forbidden, NotFound } from "../../kernel/errors.ts";
import type { RawRoute } from "../../kernel/http/call.ts";
import { type DownloadKind, downloadRoute, storedDownload } from "../../kernel/http/downloads.ts";
import type { Viewer } from "../access/index.ts";
import { findArchive } from "./queries.ts";
import type { Migration } from "./tables.ts";

export const archives: DownloadKind = {
  noun: "archive",
  folder: "/archives",
  extension: ".tar.gz",
  contentType: "application/gzip",
  open: async (guid, { db, now }) => storedDownload(db, await findArchive(db, guid, now), `${guid}.tar.gz`),
};

export const archiveRoute: RawRoute = downloadRoute(archives);

export async function assertMayDownload(
  db: Db,
  { visibility, scopes }: Viewer,
  migration: Migration,
  now: string,
): Promise<void> {
  if (!(await findArchive(db, migration.guid, now))) throw new NotFound();
  if (migration.holds_private && !visibility.seesPrivate) {
    throw new Forbidden("An archive with a private repository needs a token with the repo scope");
  }
  if (migration.holds_secret_gists && !scopes?.has("gist"))
    throw new Forbidden("An archive with a secret gist needs a token with the gist scope");
}
