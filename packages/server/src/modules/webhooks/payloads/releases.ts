import { found } from "../../../kernel/errors.ts";
import { loadReleaseDetails, presentRelease } from "../../releases/index.ts";
import type { Payload } from "./context.ts";

export const release: Payload<"release"> = async ({ action, release, changes }, { db, repo, view }) => ({
  action,
  changes,
  release: presentRelease(release, found(repo), await loadReleaseDetails(db, [release]), view),
});
