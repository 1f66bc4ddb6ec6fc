// An organization selects repositories twice: those that run workflows, and those with runners of their own.
import { orgPolicyLevel } from "../../domain/actions-policy/levels.ts";
import type { Db } from "../../domain/db.ts";
import type { Org } from "../../domain/organizations.ts";
import {
  type addToSelection,
  replaceSelection,
  type Selection,
  selectedRepos,
} from "../../domain/repositories/selection.ts";
import type { Handler } from "../../http/handler.ts";
import { presentRepo } from "../../http/presenters/repositories.ts";
import { requireSelected } from "./operations.ts";

const tables = {
  enabled_repositories: "actions_enabled_repos",
  self_hosted_repositories: "self_hosted_runner_repos",
} as const;

type Reach = keyof typeof tables;

async function selectionFor(db: Db, org: Org, reach: Reach): Promise<Selection> {
  requireSelected("enabled_repositories", (await orgPolicyLevel(db, org)).settings[reach]);
  return { table: tables[reach], id: org.id, orgId: org.id };
}

export function listSelected(reach: Reach): Handler<"listActionsRepos"> {
  return async ({ db, viewer, org, page, view }) => {
    const { rows, total } = await selectedRepos(db, viewer.sight, await selectionFor(db, org, reach), page);
    return {
      status: 200,
      body: { total_count: total, repositories: rows.map((repo) => presentRepo(repo, view)) },
      total,
    };
  };
}

export function setSelected(reach: Reach): Handler<"setActionsRepos"> {
  return async ({ db, viewer, org, body }) => {
    await replaceSelection(db, viewer.sight, await selectionFor(db, org, reach), body.selected_repository_ids);
    return { status: 204 };
  };
}

export function changeOne(reach: Reach, change: typeof addToSelection): Handler<"addActionsRepo"> {
  return async ({ db, viewer, org, params }) => {
    await change(db, viewer.sight, await selectionFor(db, org, reach), params.repository_id);
    return { status: 204 };
  };
}
