import { peelToCommit } from "../../../git/peel.ts";
import type { DownloadKind } from "../../../kernel/http/downloads.ts";
import { fullVisibility } from "../../access/index.ts";
import { openArchive } from "../../refs/index.ts";
import { findRepoById } from "../../repos/index.ts";

/** Named `{repository id}-{commit}`. A job's token opens no other private repository, even one that shares its actions. */
export const actionTarballs: DownloadKind = {
  noun: "action",
  folder: "/downloads/actions",
  extension: ".tar.gz",
  contentType: "application/x-gzip",
  async open(name, { db, services, signal }) {
    const [id, sha = ""] = name.split("-");
    const repo = await findRepoById(db, fullVisibility, Number(id));
    if (!repo || !(await peelToCommit(db, repo.id, sha))) return undefined;
    return openArchive({ services, signal, callerKey: `action ${repo.id}` }, repo, sha, "tar.gz");
  },
};
