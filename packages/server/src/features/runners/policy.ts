import { fullSight } from "../../domain/access/sight.ts";
import { effectivePolicy } from "../../domain/actions-policy/effective.ts";
import type { Db } from "../../domain/db.ts";
import { Forbidden, found } from "../../domain/errors.ts";
import { findRepoById } from "../../domain/repositories/lookup.ts";
import type { RunnerHolder } from "../../domain/runners/holder.ts";

export async function assertMayHaveRunners(db: Db, { column, id }: RunnerHolder): Promise<void> {
  if (column === "org_id") return;
  const { selfHostedAllowed } = await effectivePolicy(db, found(await findRepoById(db, fullSight, id)));
  if (!selfHostedAllowed) throw new Forbidden("A policy does not allow this repository to have runners of its own.");
}
