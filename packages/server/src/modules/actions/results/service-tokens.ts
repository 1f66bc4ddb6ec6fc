import type { Db } from "../../../kernel/db.ts";
import { Unauthorized } from "../../../kernel/errors.ts";
import { randomText, sha256 } from "../../../platform/crypto/crypto.ts";
import { inOpenRepo } from "../../repos/index.ts";
import { timeLimitOf } from "../runner-protocol/time-outs.ts";
import type { RunJob } from "../runs/tables.ts";
import type { JobService } from "./tables.ts";

/** Where OIDC tokens come from, as on GitHub Enterprise Server. With the server's URL before it, it is their issuer. */
export const issuerPath = "/_services/token";

const jwtPart = (value: object): string => Buffer.from(JSON.stringify(value)).toString("base64url");

/** Clients read the ids from it as from a JWT. To the server it is a random text, known by its hash. */
async function issueServiceToken(db: Db, job: RunJob, service: JobService): Promise<string> {
  const claims = { scp: `Actions.Results:${job.run_id}:${job.id}` };
  const token = [jwtPart({ typ: "JWT", alg: "HS256" }), jwtPart(claims), randomText(43)].join(".");
  await db
    .insertInto("service_tokens")
    .values({ job_id: job.id, service, token_hash: sha256(token) })
    .execute();
  return token;
}

/** The variables by which a job's steps reach the services, and the tokens among them. */
export async function openJobServices(
  db: Db,
  job: RunJob,
  { web, withOidc }: { web: string; withOidc: boolean },
): Promise<{ env: Record<string, string>; tokens: string[] }> {
  const runtimeToken = await issueServiceToken(db, job, "results");
  const env = { ACTIONS_RUNTIME_TOKEN: runtimeToken, ACTIONS_RESULTS_URL: `${web}/`, ACTIONS_CACHE_SERVICE_V2: "true" };
  if (!withOidc) return { env, tokens: [runtimeToken] };
  const requestToken = await issueServiceToken(db, job, "oidc");
  const oidc = {
    // Clients append "&audience=", so it needs a query.
    ACTIONS_ID_TOKEN_REQUEST_URL: `${web}${issuerPath}/id-token?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: requestToken,
  };
  return { env: { ...env, ...oidc }, tokens: [runtimeToken, requestToken] };
}

/** The time limit holds even while the queue of background jobs is behind. */
export async function runningJob(db: Db, id: number, now: string): Promise<RunJob | undefined> {
  const running = db.selectFrom("run_jobs").selectAll().where("status", "=", "in_progress");
  const job = await running.where("id", "=", id).where(inOpenRepo("run_jobs")).executeTakeFirst();
  return job && timeLimitOf(job) > now ? job : undefined;
}

export async function jobOfServiceToken(db: Db, service: JobService, token: string, now: string): Promise<RunJob> {
  const tokens = db.selectFrom("service_tokens").select("job_id").where("service", "=", service);
  const known = await tokens.where("token_hash", "=", sha256(token)).executeTakeFirst();
  const job = known && (await runningJob(db, known.job_id, now));
  if (!job) throw new Unauthorized("The token is not for this service, or its job has ended");
  return job;
}
