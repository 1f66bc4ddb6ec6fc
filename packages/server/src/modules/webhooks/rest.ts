import type { Handler } from "../../kernel/http/handler.ts";
import { orgHolder, repoHolder } from "../environments/index.ts";
import type { Org } from "../orgs/index.ts";
import { type Repo, repoUrl } from "../repos/index.ts";
import { hookOperations } from "./common.rest.ts";
import { presentOrgHook, presentRepoHook } from "./presenters.ts";
import { hookOf } from "./queries.ts";
import { sendTestPush } from "./test-push.ts";

export * from "./apps/rest.ts";

const ofRepo = hookOperations(
  ({ repo }: { repo: Repo }) => repoHolder(repo),
  (hook, { repo, view }) => presentRepoHook(hook, repoUrl(repo, view)),
);
const ofOrg = hookOperations(
  ({ org }: { org: Org }) => orgHolder(org),
  (hook, { org, view }) => presentOrgHook(hook, `${view.api}/orgs/${org.login}`),
);

export const listRepoHooks: Handler<"listRepoHooks"> = ofRepo.list;
export const createRepoHook: Handler<"createRepoHook"> = ofRepo.create;
export const getRepoHook: Handler<"getRepoHook"> = ofRepo.get;
export const updateRepoHook: Handler<"updateRepoHook"> = ofRepo.update;
export const getRepoHookConfig: Handler<"getRepoHookConfig"> = ofRepo.getConfig;
export const updateRepoHookConfig: Handler<"updateRepoHookConfig"> = ofRepo.updateConfig;
export const deleteRepoHook: Handler<"deleteRepoHook"> = ofRepo.remove;
export const pingRepoHook: Handler<"pingRepoHook"> = ofRepo.ping;
export const listRepoHookDeliveries: Handler<"listRepoHookDeliveries"> = ofRepo.listDeliveries;
export const getRepoHookDelivery: Handler<"getRepoHookDelivery"> = ofRepo.getDelivery;
export const redeliverRepoHookDelivery: Handler<"redeliverRepoHookDelivery"> = ofRepo.redeliver;

export const testRepoHook: Handler<"testRepoHook"> = async ({ tx, db, services, repo, params }) => {
  await sendTestPush(tx, services, repo, await hookOf(db, repoHolder(repo), params.hook_id));
  return { status: 204 };
};

export const listOrgHooks: Handler<"listOrgHooks"> = ofOrg.list;
export const createOrgHook: Handler<"createOrgHook"> = ofOrg.create;
export const getOrgHook: Handler<"getOrgHook"> = ofOrg.get;
export const updateOrgHook: Handler<"updateOrgHook"> = ofOrg.update;
export const getOrgHookConfig: Handler<"getOrgHookConfig"> = ofOrg.getConfig;
export const updateOrgHookConfig: Handler<"updateOrgHookConfig"> = ofOrg.updateConfig;
export const deleteOrgHook: Handler<"deleteOrgHook"> = ofOrg.remove;
export const pingOrgHook: Handler<"pingOrgHook"> = ofOrg.ping;
export const listOrgHookDeliveries: Handler<"listOrgHookDeliveries"> = ofOrg.listDeliveries;
export const getOrgHookDelivery: Handler<"getOrgHookDelivery"> = ofOrg.getDelivery;
export const redeliverOrgHookDelivery: Handler<"redeliverOrgHookDelivery"> = ofOrg.redeliver;
