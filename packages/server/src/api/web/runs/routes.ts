import { get, type PageRoute, post } from "../route.ts";
import { checkRunPage, requestAction, rerequestCheck } from "./check-run.tsx";
import { deploymentPage, deploymentsPage } from "./deployments.tsx";
import { dispatchWorkflow } from "./dispatch.tsx";
import { deliveriesPage, deliveryPage, downloadPayload, hooksPage, redeliver } from "./hooks.tsx";
import { jobPage } from "./job.tsx";
import { requestLogPage } from "./request-log.tsx";
import { ruleSuitePage, ruleSuitesPage, rulesetPage } from "./rules.tsx";
import { runPage } from "./run.tsx";
import { downloadArtifact, downloadLog, rerunJob, runForms } from "./run-forms.ts";
import { runListPage } from "./run-list.tsx";

const repo = "/:owner/:repo";
const workflow = `${repo}/actions/workflows/:workflow`;
const run = `${repo}/actions/runs/:run`;
const job = `${run}/job/:job`;
const check = `${repo}/runs/:check`;
const settings = [`${repo}/settings`, "/organizations/:org/settings"];
const hooks = [...settings.map((path) => `${path}/hooks/:hook`), "/settings/apps/:app/advanced"];

export const routes: PageRoute[] = [
  get(`${repo}/actions`, runListPage),
  get(workflow, runListPage),
  post(`${workflow}/dispatch`, dispatchWorkflow, { show: runListPage }),
  get(run, runPage),
  get(`${run}/attempts/:attempt`, runPage),
  get(`${run}/artifacts/:artifact`, downloadArtifact),
  ...Object.entries(runForms).map(([end, handler]) => post(`${run}/${end}`, handler, { show: runPage })),
  get(job, jobPage),
  get(`${job}/log`, downloadLog),
  post(`${job}/rerun`, rerunJob, { show: jobPage }),
  get(check, checkRunPage),
  post(`${check}/rerequest`, rerequestCheck, { show: checkRunPage }),
  post(`${check}/action`, requestAction, { show: checkRunPage }),
  get(`${repo}/deployments`, deploymentsPage),
  get(`${repo}/deployments/activity_log`, deploymentsPage),
  get(`${repo}/deployments/activity_log/:deployment`, deploymentPage),
  get(`${repo}/deployments/:environment`, deploymentsPage),
  get(`${repo}/rules/:ruleset`, rulesetPage),
  ...settings.flatMap((path) => [
    get(`${path}/hooks`, hooksPage),
    get(`${path}/rules/insights`, ruleSuitesPage),
    get(`${path}/rules/insights/:suite`, ruleSuitePage),
    get(`${path}/rules/:ruleset`, rulesetPage),
  ]),
  ...hooks.flatMap((path) => [
    get(path, deliveriesPage),
    get(`${path}/deliveries/:delivery`, deliveryPage),
    get(`${path}/deliveries/:delivery/payload`, downloadPayload),
    post(`${path}/deliveries/:delivery/redeliver`, redeliver, { show: deliveryPage }),
  ]),
  get("/settings/request-log", requestLogPage),
];
