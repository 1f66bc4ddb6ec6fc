import type { Db } from "../../../kernel/db.ts";
import { attachFile, createFile, deleteFileAt } from "../../../kernel/stored-files.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import type { Repo } from "../../repos/index.ts";
import { secretsFor } from "../../secrets/index.ts";
import { repoOfRun, runById } from "../runs/queries.ts";
import { expiryOf } from "../runs/retention.ts";
import type { RunJob } from "../runs/tables.ts";
import { trustOf } from "../runs/trust.ts";
import { masksFor } from "./masking.ts";
import type { JobLog } from "./tables.ts";

/** What masking needs between appends. It holds secrets, so it is stored encrypted. */
export interface MaskState {
  /** For the job's secrets. */
  masks: string[];
  /** For the values of the job's `::add-mask::` commands. */
  added: string[];
  /** The last line until it is finished, as it may end inside a secret. */
  line: string;
  /** That of the last append which had one. */
  sequence?: number | undefined;
}

export const encryptMaskState = (key: MasterKey, withheld: MaskState): Buffer =>
  key.encrypt(Buffer.from(JSON.stringify(withheld)));

export const decryptMaskState = (key: MasterKey, log: Pick<JobLog, "withheld">): MaskState =>
  JSON.parse(key.decrypt(log.withheld).toString());

export const findLog = (db: Db, job: RunJob): Promise<JobLog | undefined> =>
  db.selectFrom("job_logs").selectAll().where("job_id", "=", job.id).executeTakeFirst();

/** Masking a secret that a job is not given would tell it when it has guessed one. */
async function secretsInReach(db: Db, key: MasterKey, repo: Repo, job: RunJob): Promise<string[]> {
  const trust = await trustOf(db, repo, await runById(db, job.run_id));
  return Object.values(trust.secrets ? await secretsFor(db, key, repo, job.environment_id) : {});
}

/** Finds or creates the job's log. A new log records the secrets that are `given`, so that they stay masked if they change. */
export async function openLog(db: Db, key: MasterKey, job: RunJob, now: string, given?: string[]): Promise<JobLog> {
  const begun = await findLog(db, job);
  if (begun) return begun;
  const repo = await repoOfRun(db, job);
  const masks = masksFor(given ?? (await secretsInReach(db, key, repo, job)));
  const withheld = encryptMaskState(key, { masks, added: [], line: "" });
  const log = await db
    .insertInto("job_logs")
    .values({ job_id: job.id, withheld, expires_at: await expiryOf(db, repo, now) })
    .returningAll()
    .executeTakeFirstOrThrow();
  const fileId = await createFile(db, repo.owner_id);
  await attachFile(db, fileId, "log_id", log.id);
  await deleteFileAt(db, fileId, log.expires_at);
  return log;
}
