// An organization selects repositories twice: those that run workflows, and those with runners of their own.
import { orgPolicyLevel } from "../../domain/actions-policy/levels.ts";
import { requireSelected } from "../../domain/actions-policy/settings.ts";
import type { Db } from "../../domain/db.ts";
import type { Org } from "../../domain/organizations.ts";
import type { Selection } from "../../domain/repositories/selection.ts";
import type { Handler } from "../../http/handler.ts";
import { addSelected, type Locate, listSelected, removeSelected, setSelected } from "../../http/selections.ts";

function selectionFor(
  reach: "enabled_repositories" | "self_hosted_repositories",
  table: Selection["table"],
): Locate<{ db: Db; org: Org }, Selection> {
  return async ({ db, org }) => {
    requireSelected("enabled_repositories", (await orgPolicyLevel(db, org)).settings[reach]);
    return { table, id: org.id, orgId: org.id };
  };
}

const enabled = selectionFor("enabled_repositories", "actions_enabled_repos");
const selfHosted = selectionFor("self_hosted_repositories", "self_hosted_runner_repos");

export const listActionsRepos: Handler<"listActionsRepos"> = listSelected(enabled);
export const setActionsRepos: Handler<"setActionsRepos"> = setSelected(enabled);
export const addActionsRepo: Handler<"addActionsRepo"> = addSelected(enabled);
export const removeActionsRepo: Handler<"removeActionsRepo"> = removeSelected(enabled);

export const listSelfHostedRepos: Handler<"listSelfHostedRepos"> = listSelected(selfHosted);
export const setSelfHostedRepos: Handler<"setSelfHostedRepos"> = setSelected(selfHosted);
export const addSelfHostedRepo: Handler<"addSelfHostedRepo"> = addSelected(selfHosted);
export const removeSelfHostedRepo: Handler<"removeSelfHostedRepo"> = removeSelected(selfHosted);
