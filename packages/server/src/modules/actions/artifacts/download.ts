import { type DownloadKind, storedDownload } from "../../../kernel/http/downloads.ts";
import { fileOf } from "../../../kernel/stored-files.ts";
import { inOpenRepo } from "../../repos/index.ts";
import type { Artifact } from "./tables.ts";

export const artifactZips: DownloadKind = {
  noun: "artifact",
  folder: "/downloads/artifacts",
  extension: ".zip",
  contentType: "application/zip",
  async open(id, { db, now }) {
    const kept = db
      .selectFrom("artifacts")
      .select(["id", "name", "unzipped"])
      .where("expires_at", ">", now)
      .where(inOpenRepo("artifacts"));
    const artifact = await kept.where("id", "=", Number(id)).executeTakeFirst();
    if (!artifact) return undefined;
    const filename = artifact.unzipped ? artifact.name : `${artifact.name}.zip`;
    return storedDownload(db, await fileOf(db, "artifact_id", artifact.id), filename);
  },
};

/** Clients unpack whatever has a zip's type or extension. */
export const unzippedArtifacts: DownloadKind = {
  ...artifactZips,
  folder: "/downloads/artifact-files",
  extension: ".bin",
  contentType: "application/octet-stream",
};

export const downloadKindOf = ({ unzipped }: Artifact): DownloadKind => (unzipped ? unzippedArtifacts : artifactZips);
