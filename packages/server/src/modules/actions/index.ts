// GitHub Actions: workflows, runs, jobs, runners, logs, artifacts, caches and the policies that limit them.
// An event starts runs through `triggers/`. Each keeps a parsed copy of its file. `runs/advance.ts` then plans and
// queues its jobs, and `runs/transitions.ts` is the only place where a status changes and emits its event.
// The server runs no job itself: runners claim jobs and report on them through `runner-protocol/`.
// Work beyond a transaction's work budget is left to a background job.

export { removeArtifact } from "./artifacts/artifacts.ts";
export { artifactZips, downloadKindOf, unzippedArtifacts } from "./artifacts/download.ts";
export { artifactsForJob } from "./artifacts/queries.ts";
export type { Artifact } from "./artifacts/tables.ts";
export { cacheFiles } from "./caches/download.ts";
export { cacheScopeOf, restoreCacheEntry } from "./caches/entries.ts";
export { sourceOfRun } from "./calls/sources.ts";
export { jobLogs, runLogs } from "./logs/downloads.ts";
export { excerptOfLog, type StepLog } from "./logs/excerpt.ts";
export { actionsModule } from "./module.ts";
export { claimNames } from "./oidc/claims.ts";
export { issueIdToken } from "./oidc/id-tokens.ts";
export { signingKey } from "./oidc/signing-key.ts";
export { orgPolicyLevel } from "./policies/levels.ts";
export { initialSettings, type SettingName, type SomeSettings } from "./policies/settings.ts";
export { type PolicyHolder, parseSettings, storeSettings } from "./policies/store.ts";
export { commitBlocks, maxBlocks, stageBlock, type UploadAddress, wholeFile } from "./results/blocks.ts";
export { issuerPath, jobOfServiceToken } from "./results/service-tokens.ts";
export type { JobService } from "./results/tables.ts";
export { beginUpload, finalizeUpload } from "./results/uploads.ts";
export { actionTarballs } from "./runner-protocol/action-tarballs.ts";
export { authenticateRunner } from "./runners/authenticate.ts";
export { issueEnrolment } from "./runners/enrolment.ts";
export { ensureDefaultGroup, groupsOf } from "./runners/groups.ts";
export type { RunnerHolder } from "./runners/holder.ts";
export { askedByForkJob } from "./runs/asked-permissions.ts";
export { dispatchInputsOf } from "./runs/dispatch.ts";
export type { PayloadOrigin, PayloadSource } from "./runs/event-payloads.ts";
export { loadRunDetails, presentJob, presentRun } from "./runs/presenters.ts";
export { actorsOf, runById, runsOf, selectJobs } from "./runs/queries.ts";
export type { Run, RunConclusion, RunJob } from "./runs/tables.ts";
export { whyRunIsOpen } from "./runs/waiting.ts";
export type { PullSource } from "./triggers/pulls.ts";
export { triggerPullRuns } from "./triggers/trigger-pull-runs.ts";
export { type RunEvent, triggerRuns } from "./triggers/trigger-runs.ts";
export type { Input as WorkflowInput } from "./workflow-files/model.ts";
export { drawBadge } from "./workflows/badge.ts";
export { presentWorkflow } from "./workflows/presenters.ts";
export { findWorkflow } from "./workflows/workflows.ts";
