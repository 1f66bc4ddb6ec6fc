import type { OperationId } from "@forgeline/contract";
import type { Db } from "../../domain/db.ts";
import { found } from "../../domain/errors.ts";
import type { Org } from "../../domain/organizations.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import type { RunnerHolder } from "../../domain/runners/holder.ts";
import { runnersOf } from "../../domain/runners/registration.ts";
import type { Runner } from "../../domain/runners/tables.ts";
import type { Context, Reply } from "../../http/handler.ts";

type Parents = { org: Org; repo?: undefined } | { org?: undefined; repo: Repo };

/** Serves an organization's operation and its twin for a repository. */
export type HolderHandler<Id extends OperationId> = (
  context: Omit<Context<Id>, "org" | "params"> & Parents & { params: Omit<Context<Id>["params"], "org"> },
) => Promise<Reply<Id>> | Reply<Id>;

export const namedHolder = ({ org, repo }: Parents): RunnerHolder =>
  repo ? { column: "repo_id", id: repo.id } : { column: "org_id", id: org.id };

export type RunnerPath = Parents & { db: Db; now: string; params: { runner_id: number } };

export async function namedRunner(context: RunnerPath): Promise<Runner> {
  const runners = runnersOf(context.db, namedHolder(context), context.now);
  return found(await runners.where("id", "=", context.params.runner_id).executeTakeFirst());
}
