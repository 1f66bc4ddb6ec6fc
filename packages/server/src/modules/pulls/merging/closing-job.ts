import { typeOfObject } from "../../../git/objects.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { findPull } from "../store.ts";
import { settlePull } from "../sync/settle.ts";
import { closeAll, limits, referencesIn } from "./closing.ts";

/** A pull request is settled first, so that one which the push has merged is not closed as unmerged. */
export const runClosing: JobHandler<"close-by-commits"> = async (push, services, signal) => {
  const [db, { repoId }] = [services.store.read, push];
  for (const sha of [push.before, push.after]) if (!(await typeOfObject(db, repoId, sha))) return;
  const references = push.references ?? (await referencesIn(db, push, push.host));
  for (const { number } of references.slice(0, limits.references)) {
    const pull = await findPull(db, { id: repoId }, number);
    if (pull) await settlePull({ services, signal }, pull);
  }
  if (references.length > 0) await services.write((tx) => closeAll(tx, push, references));
};
