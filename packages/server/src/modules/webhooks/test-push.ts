import { readCommit } from "../../git/history.ts";
import { branchRef, readRef } from "../../git/refs.ts";
import type { Services } from "../../kernel/services.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { AccountRef } from "../accounts/index.ts";
import type { Repo } from "../repos/index.ts";
import { noteExposure } from "./hooks.ts";
import { publishPush } from "./push-job.ts";
import { subscribedHooks } from "./queue.ts";
import type { Hook } from "./tables.ts";

/** Tells one hook of the default branch's newest commit, if it would hear of a real push. */
export async function sendTestPush(
  tx: WriteContext<AccountRef>,
  services: Services,
  repo: Repo,
  hook: Hook,
): Promise<void> {
  const { db } = tx;
  const name = branchRef(repo.default_branch);
  const after = await readRef(db, repo.id, name);
  if (!after || !(await subscribedHooks(db, { repoId: repo.id }, "push")).some(({ id }) => id === hook.id)) return;
  const before = (await readCommit(db, repo.id, after)).parents[0] ?? null;
  await publishPush(tx, services, repo.id, [await noteExposure(tx, services, hook)], { name, before, after });
}
