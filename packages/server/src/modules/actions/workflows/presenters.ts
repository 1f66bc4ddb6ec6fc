import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { fullName, type Repo } from "../../repos/index.ts";
import { requiredFolder, stateOf } from "./state.ts";
import type { WorkflowRow } from "./tables.ts";

export function presentWorkflow(workflow: WorkflowRow, repo: Repo, view: View): Schemas["Workflow"] {
  const { id, name, path, created_at, updated_at, deleted_at } = workflow;
  const home = `${view.web}${accountPath(fullName(repo))}`;
  const segments = `${repo.default_branch}/${path}`.split("/").map(encodeURIComponent);
  const runsPage = `${home}/actions/workflows/${path.startsWith(requiredFolder) ? id : segments.at(-1)}`;
  return {
    id,
    node_id: nodeId("W", repo.id, id),
    name,
    path,
    state: stateOf(workflow),
    created_at,
    updated_at,
    deleted_at: deleted_at || undefined,
    url: urlOf(view, "getWorkflow", { owner: repo.owner_login, repo: repo.name, workflow_id: String(id) }),
    html_url: workflow.blob_sha === null ? runsPage : `${home}/blob/${segments.join("/")}`,
    badge_url: `${runsPage}/badge.svg`,
  };
}
