// What is reported about a commit: statuses, and the check runs and suites of apps.
// A status is never edited: a new one for the same commit and context supersedes the last.
// An app has one suite for a commit, whose state is derived from the latest run of each name.
// The actions module keeps a suite for each workflow run through `workflow-checks.ts`.

export { loadRollup } from "./graphql/rollup.ts";
export { loadCheckSuite, loadChecks } from "./graphql/sources.ts";
export { checksModule } from "./module.ts";
export { checkRunPresenter, checkSuitePresenter } from "./presenters.ts";
export { loadPullsOfHeads, type PullsOfHead } from "./pull-requests.ts";
export { findCheckRun } from "./queries.ts";
export { rerequestRun } from "./rerequest.ts";
export { type CheckRollup, checkRollups, worstState } from "./rollup.ts";
export { actionsOfCheck, imagesOfCheck, requestCheckAction } from "./runs/actions.ts";
export { type Annotation, pageOfAnnotations, sliceOfAnnotations } from "./runs/annotations.ts";
export { addStatus, assertWebUrl, isWebUrl } from "./statuses/create.ts";
export { cutText, summarizeCommit } from "./suites/head-commit.ts";
export type { CheckRun, CheckSuite } from "./tables.ts";
export {
  addJobChecks,
  addWorkflowSuite,
  followJob,
  followWorkflowRun,
  removeWorkflowSuite,
} from "./workflow-checks.ts";
