import { nodeId } from "../../../kernel/http/node-id.ts";
import { urlOf } from "../../../kernel/http/view.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { fullVisibility } from "../../access/index.ts";
import {
  type App,
  appEventsOf,
  type Installation,
  reachedRepos,
  showInstallation,
  visibilityOfInstallation,
} from "../../apps/index.ts";
import { fullName, type RepoQuery, selectRepos } from "../../repos/index.ts";
import { inDialect, loadPayloadContext, type PayloadContext, viewFor } from "../payloads/context.ts";
import { presentHookConfig } from "../presenters.ts";
import { deliveriesOf, queueDeliveries, zen } from "../publish.ts";
import { ownerIdOf } from "../queries.ts";
import type { Hook } from "../tables.ts";

// The events that are about an app itself, and so need no subscription.

const maxListedRepos = 500;

const contextFor = (
  { db, actor }: WriteContext,
  services: Services,
  hook: Hook,
  accountId: number,
): Promise<PayloadContext> =>
  loadPayloadContext(db, services, viewFor(hook, services), { orgId: accountId }, actor ?? undefined);

export async function pingApp(tx: WriteContext, services: Services, app: App, hook: Hook): Promise<void> {
  const context = await contextFor(tx, services, hook, app.owner_id);
  const shown = {
    type: "App",
    id: hook.id,
    name: "web",
    active: true,
    events: appEventsOf(app),
    config: presentHookConfig(hook),
    app_id: app.id,
    deliveries_url: urlOf(context.view, "listAppHookDeliveries", {}),
    created_at: hook.created_at,
    updated_at: hook.updated_at,
  };
  const fields = { zen, hook_id: hook.id, hook: shown, organization: undefined };
  await queueDeliveries(tx.db, deliveriesOf([hook], context, "ping", fields), tx.now);
}

async function publishAbout(
  tx: WriteContext,
  services: Services,
  hook: Hook,
  installation: Installation,
  event: "installation" | "installation_repositories",
  fields: { action: string } & Record<string, unknown>,
): Promise<void> {
  const context = await contextFor(tx, services, hook, installation.account_id);
  const shown = inDialect(context.view, "Installation", await showInstallation(tx.db, installation, context.view));
  const through = { id: installation.id, appOwnerId: await ownerIdOf(tx.db, hook) };
  const body = { ...fields, installation: shown, organization: undefined };
  await queueDeliveries(tx.db, deliveriesOf([{ ...hook, installation: through }], context, event, body), tx.now);
}

async function listOf(query: RepoQuery): Promise<object[]> {
  return (await query.limit(maxListedRepos).execute()).map((repo) => ({
    id: repo.id,
    node_id: nodeId("R", repo.id),
    name: repo.name,
    full_name: fullName(repo),
    private: repo.private === 1,
  }));
}

export type InstallationAction = "created" | "deleted" | "suspend" | "unsuspend";

export async function publishInstallation(
  tx: WriteContext,
  services: Services,
  hook: Hook,
  installation: Installation,
  action: InstallationAction,
): Promise<void> {
  const listsRepos = (action === "created" || action === "deleted") && installation.suspended_at === null;
  const repositories = listsRepos
    ? await listOf(reachedRepos(tx.db, visibilityOfInstallation(installation)))
    : undefined;
  await publishAbout(tx, services, hook, installation, "installation", { action, repositories, requester: null });
}

/** A long list takes several deliveries. */
export async function publishInstallationRepos(
  tx: WriteContext,
  services: Services,
  hook: Hook,
  installation: Installation,
  changes: Partial<Record<"added" | "removed", number[]>>,
): Promise<void> {
  for (const [action, ids] of Object.entries(changes)) {
    for (let start = 0; start < ids.length; start += maxListedRepos) {
      const repos = selectRepos(tx.db, fullVisibility).where(
        "repos.id",
        "in",
        ids.slice(start, start + maxListedRepos),
      );
      await publishAbout(tx, services, hook, installation, "installation_repositories", {
        action,
        repository_selection: installation.selected ? "selected" : "all",
        repositories_added: [],
        repositories_removed: [],
        [`repositories_${action}`]: await listOf(repos.orderBy("repos.id")),
        requester: null,
      });
    }
  }
}
