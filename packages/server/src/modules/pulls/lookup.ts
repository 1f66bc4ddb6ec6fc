import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { Repo } from "../repos/index.ts";
import { findPull } from "./store.ts";
import { followForReading, type SettleContext } from "./sync/settle.ts";
import type { Pull } from "./tables.ts";

interface PullPath {
  db: Db;
  repo: Repo;
  params: { pull_number: number };
}

/** The pull request that a request's path names, as it is stored. */
export const pullOf = async ({ db, repo, params }: PullPath): Promise<Pull> =>
  found(await findPull(db, repo, params.pull_number));

/** For a GET: as `pullOf`, with the effect of any push that the job has not come to yet. */
export const currentPullOf = async (context: PullPath & SettleContext): Promise<Pull> =>
  followForReading(context, await pullOf(context));
