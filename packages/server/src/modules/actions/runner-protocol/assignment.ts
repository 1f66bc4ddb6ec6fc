import type { Schemas } from "@forgeline/contract";
import type { WriteContext } from "../../../kernel/write.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { issueToken } from "../../apps/index.ts";
import { fullName } from "../../repos/index.ts";
import { variablesFor } from "../../secrets/index.ts";
import { secretsOfJob } from "../calls/secrets.ts";
import { openLog } from "../logs/store.ts";
import { openJobServices } from "../results/service-tokens.ts";
import { askedPermissions } from "../runs/asked-permissions.ts";
import { addressesOf, githubContext } from "../runs/contexts.ts";
import { repoOfRun, runById } from "../runs/queries.ts";
import { graphOf } from "../runs/run-context.ts";
import type { RunJob } from "../runs/tables.ts";
import { limitPermissions, trustOf } from "../runs/trust.ts";
import { instructionsOf } from "../workflow-files/legs.ts";
import type { Leg } from "../workflow-files/model.ts";
import { strategyContext } from "../workflow-files/plan.ts";
import { silenceSeconds, timeLimitOf, watchJob } from "./time-outs.ts";

/**
 * Issues the token of a job that has just started, schedules its time-out check, and gathers all that its runner needs.
 */
export async function assignJob(
  tx: WriteContext,
  job: RunJob,
  masterKey: MasterKey,
  urls: { web: string; api: string },
): Promise<Schemas["ClaimedJob"]> {
  const { db, now } = tx;
  const leg: Leg = JSON.parse(job.plan ?? "");
  const run = await runById(db, job.run_id);
  const repo = await repoOfRun(db, job);
  const repository = fullName(repo);
  const trust = await trustOf(db, repo, run);
  const asked = await askedPermissions(db, repo, leg);
  const { id_token, ...permissions } = limitPermissions(asked, trust);
  // The expiry holds even while the queue of background jobs is behind.
  const spec = { kind: "workflow", repository, permissions, expires_at: timeLimitOf(job) } as const;
  const { token, value } = await issueToken(tx, spec);
  await db.updateTable("run_jobs").set({ token_id: token.id }).where("id", "=", job.id).execute();
  const graph = await graphOf(db, run);
  // The claim has failed any job whose secrets cannot be worked out.
  const { secrets } = { secrets: {}, ...(await secretsOfJob(db, masterKey, { repo, run, graph, job }, value)) };
  // No policy lets a fork's code speak for the repository.
  const opened = await openJobServices(db, job, { web: urls.web, withOidc: id_token === "write" && !run.untrusted });
  // Created now, so that it masks the secrets that the runner is given, even if they are changed later.
  await openLog(db, masterKey, job, now, [value, ...opened.tokens, ...Object.values<string>(secrets)]);
  await watchJob(db, job);
  const { workflow, job: defined } = graph.node(job.job_key);
  const { steps, env, defaults, container, services, outputs } = instructionsOf(workflow, defined.key, leg);
  return {
    id: job.id,
    name: job.name,
    run_id: run.id,
    run_attempt: job.attempt,
    repository,
    environment: leg.environment,
    environment_url: leg.environmentUrl ?? null,
    timeout_minutes: job.timeout_minutes,
    silence_seconds: silenceSeconds,
    labels: leg.labels,
    from_fork: run.untrusted === 1,
    steps: steps.map((step, index) => ({ number: index + 1, ...step })),
    env,
    service_env: opened.env,
    defaults,
    container,
    services,
    outputs,
    contexts: {
      github: { ...(await githubContext(db, repo, run)), ...addressesOf(urls, repo), job: defined.key },
      inputs: JSON.parse(run.inputs),
      strategy: strategyContext(leg, job.leg, graph.legs(job.job_key).length),
      matrix: leg.matrix ?? {},
      ...graph.contextsOf(job.job_key),
    },
    token: value,
    permissions: JSON.parse(token.permissions ?? "{}"),
    // A job is queued only once its environment's rules have let it through.
    variables: trust.secrets ? await variablesFor(db, repo, job.environment_id) : {},
    secrets,
  };
}
