import { excerptOfLog, type StepLog } from "../../../modules/actions/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import { Form, RepoFrame, Submit, Time } from "../ui/index.ts";
import { Annotations } from "./annotations.tsx";
import { LogLines, linesOf } from "./log.tsx";
import { jobInPath } from "./run-forms.ts";
import { CommitLink, duration, StateHeading, StateIcon, stateOf } from "./states.tsx";

const maxLines = 6000;
const refreshSeconds = 5;
const openStates = ["failure", "timed_out", "in_progress"];

function StepOutput({ log, most, whole }: { log: StepLog | undefined; most: number; whole: string }): Html {
  const lines = linesOf(log?.text ?? "");
  return (
    <div class="job-log">
      {(log?.isCut || lines.length > most) && (
        <p class="log-cut">
          Earlier lines are left out. <a href={whole}>Get the whole log</a>
        </p>
      )}
      <LogLines lines={lines.slice(-most)} />
    </div>
  );
}

/** With `after`, it has only the log's newer lines, for `live-log.js` to append. */
export async function jobPage(page: PageContext): Promise<Html> {
  const { repo, job, params, runPath } = await jobInPath(page);
  const reader = await unlessRefused(page.admit("downloadJobLog", { params }));
  const after = Number(/^\d{1,15}$/.exec(page.query.get("after") ?? "")?.[0] ?? 0);
  const log = reader && (await excerptOfLog(reader, job.id, after));
  const [isLive, path] = [job.status !== "completed", `${runPath}/job/${job.id}`];
  const check_run_id = job.id;
  const annotations = isLive
    ? []
    : await page.optional("listJobAnnotations", { params: { ...repo.params, check_run_id }, query: { per_page: 50 } });
  const run = await page.get("getRun", { params: { ...repo.params, run_id: job.run_id } });
  const mayRerun =
    run.status === "completed" && run.run_attempt === job.run_attempt && (await page.may("rerunJob", params));
  // Reloading moves a reader's place, so it happens only on request.
  const follows = isLive && page.query.has("follow");
  if (follows) page.headers.set("Refresh", String(refreshSeconds));
  const outside = {
    number: 0,
    name: "Job output",
    status: job.status,
    conclusion: job.conclusion,
    started_at: null,
    completed_at: null,
  };
  const steps = log?.steps.has(0) ? [outside, ...job.steps] : job.steps;
  const long = [...(log?.steps.values() ?? [])].filter(({ text }) => text.length > 2000);
  const most = Math.ceil(maxLines / Math.max(1, long.length));
  const buttons = (
    <>
      {isLive && !follows && (
        <noscript>
          <a class="button" href={`${path}?follow`}>
            Reload every {refreshSeconds} seconds
          </a>
        </noscript>
      )}
      {follows && (
        <a class="button" href={path}>
          Stop reloading
        </a>
      )}
      {log && (
        <a class="button" href={`${path}/log`}>
          Download log
        </a>
      )}
      {mayRerun && (
        <Form action={`${path}/rerun`}>
          <Submit kind="plain">Re-run this job</Submit>
        </Form>
      )}
    </>
  );
  return (
    <RepoFrame repo={repo} tab="actions" title={job.name} scripts={isLive && !follows ? ["live-log.js"] : []}>
      <div id="job" data-after={isLive ? (log?.end ?? 0) : undefined}>
        <StateHeading state={stateOf(job)} title={job.name} buttons={buttons}>
          <a href={`${runPath}/attempts/${job.run_attempt}`}>
            <bdi>{run.name}</bdi> #{run.run_number}
          </a>
          <CommitLink repo={repo} sha={job.head_sha} />
          <Time at={job.started_at} />
          {job.runner_name && (
            <span>
              on <bdi>{job.runner_name}</bdi>
            </span>
          )}
          <span>{duration(job.started_at, job.completed_at)}</span>
        </StateHeading>
        {job.failure_reason && (
          <div class="notice tone-danger">
            <p>{job.failure_reason}</p>
          </div>
        )}
        {!reader && <p class="muted mb-4">To read the log, sign in with a token that may download it.</p>}
        {reader && !log && (
          <p class="muted mb-4" id="no-log">
            {isLive ? "The job has written nothing yet." : "The job has no log, or it has expired."}
          </p>
        )}
        <Annotations of={annotations ?? []} />
        <div id="steps">
          {steps.map((step) => (
            <details
              class="fold job-step"
              id={`step-${step.number}`}
              open={step.number === 0 || openStates.includes(stateOf(step))}
            >
              <summary>
                <StateIcon state={stateOf(step)} /> <bdi>{step.name}</bdi>
                <span class="muted is-size-7 is-pulled-right">{duration(step.started_at, step.completed_at)}</span>
              </summary>
              <StepOutput log={log?.steps.get(step.number)} most={most} whole={`${path}/log`} />
            </details>
          ))}
        </div>
      </div>
    </RepoFrame>
  );
}
