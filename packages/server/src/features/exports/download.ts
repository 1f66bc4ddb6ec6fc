import { type DownloadKind, downloadPage, storedDownload } from "../../http/downloads.ts";
import type { Page } from "../../http/router.ts";
import { findArchive } from "./store.ts";

export const archives: DownloadKind = {
  noun: "archive",
  folder: "/archives",
  extension: ".tar.gz",
  contentType: "application/gzip",
  open: async (guid, { db, now }) => storedDownload(db, await findArchive(db, guid, now), `${guid}.tar.gz`),
};

export const archivePage: Page = downloadPage(archives);
