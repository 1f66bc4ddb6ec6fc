import { found, NotFound } from "../../../kernel/errors.ts";
import type { PageContext } from "../context.ts";
import type { PageHandler } from "../route.ts";

type RunOperation = "cancelRun" | "approveRun" | "rerunRun" | "rerunFailedJobs" | "reviewPendingDeployments";

const runForm =
  (id: RunOperation, message: string, bodyOf?: (page: PageContext) => object): PageHandler =>
  async (page) => {
    const [repo, run_id] = [await page.repo(), page.number("run")];
    await page.send(id, { params: { ...repo.params, run_id }, body: bodyOf?.(page) });
    return page.redirect(`${repo.path}/actions/runs/${run_id}`, message);
  };

/** By the end of their addresses. */
export const runForms: Record<string, PageHandler> = {
  cancel: runForm("cancelRun", "The run was asked to stop."),
  approve: runForm("approveRun", "The run was approved."),
  rerun: runForm("rerunRun", "A new attempt was started."),
  "rerun-failed": runForm("rerunFailedJobs", "A new attempt was started."),
  review: runForm("reviewPendingDeployments", "Your review was saved.", (page) => ({
    environment_ids: page.form.getAll("environment").map(Number),
    state: page.field("state"),
    comment: page.field("comment"),
  })),
};

/** The job of the address, which must be one of the address's run. */
export async function jobInPath(page: PageContext) {
  const repo = await page.repo();
  const params = { ...repo.params, job_id: page.number("job") };
  const job = await page.get("getJob", { params });
  if (job.run_id !== page.number("run")) throw new NotFound();
  return { repo, job, params, runPath: `${repo.path}/actions/runs/${job.run_id}` };
}

export async function rerunJob(page: PageContext): Promise<Response> {
  const { params, runPath } = await jobInPath(page);
  await page.send("rerunJob", { params });
  return page.redirect(runPath, "A new attempt was started.");
}

export async function downloadLog(page: PageContext): Promise<Response> {
  const { headers } = await page.list("downloadJobLog", { params: (await jobInPath(page)).params });
  return page.redirect(found(headers.Location));
}

export async function downloadArtifact(page: PageContext): Promise<Response> {
  const params = {
    ...(await page.repo()).params,
    artifact_id: page.number("artifact"),
    archive_format: "zip" as const,
  };
  const { headers } = await page.list("downloadArtifact", { params });
  return page.redirect(found(headers.Location));
}
