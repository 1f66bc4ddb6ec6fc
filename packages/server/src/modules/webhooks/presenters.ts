import type { Schemas } from "@forgeline/contract";
import type { DeliverySummary } from "./queries.ts";
import { type Delivery, eventsOf, type Hook } from "./tables.ts";

export const hiddenSecret = "********";

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

export const presentHookConfig = (hook: Hook): Schemas["HookConfig"] => ({
  url: hook.url,
  content_type: hook.content_type,
  insecure_ssl: hook.insecure_ssl ? "1" : "0",
  secret: hook.secret !== null ? hiddenSecret : undefined,
  username: hook.username ?? undefined,
  password: hook.password ? hiddenSecret : undefined,
});

/** `holderUrl` is the API URL of the organization or repository. */
export function presentOrgHook(hook: Hook, holderUrl: string): Schemas["OrgHook"] {
  const url = `${holderUrl}/hooks/${hook.id}`;
  return {
    type: hook.repo_id === null ? "Organization" : "Repository",
    id: hook.id,
    name: "web",
    active: hook.active === 1,
    events: eventsOf(hook),
    config: presentHookConfig(hook),
    url,
    ping_url: `${url}/pings`,
    deliveries_url: `${url}/deliveries`,
    created_at: hook.created_at,
    updated_at: hook.updated_at,
  };
}

function lastResponse({ last_code: code, last_status: message }: Hook): Schemas["RepoHook"]["last_response"] {
  if (code === null) return { code, status: "unused", message };
  if (code === 0) return { code: null, status: "connection_error", message };
  return { code, status: isSuccess(code) ? "active" : "misconfigured", message };
}

export function presentRepoHook(hook: Hook, holderUrl: string): Schemas["RepoHook"] {
  const common = presentOrgHook(hook, holderUrl);
  return { ...common, test_url: `${common.url}/test`, last_response: lastResponse(hook) };
}

export function presentDeliverySummary(delivery: DeliverySummary): Schemas["HookDeliverySummary"] {
  return {
    id: delivery.id,
    guid: delivery.guid,
    delivered_at: delivery.delivered_at,
    redelivery: delivery.redelivery === 1,
    duration: delivery.milliseconds / 1000,
    status: delivery.status,
    status_code: delivery.status_code,
    event: delivery.event,
    action: delivery.action,
    installation_id: delivery.installation_id,
    repository_id: delivery.repository_id,
    throttled_at: null,
  };
}

export function presentDelivery(delivery: Delivery): Schemas["HookDelivery"] {
  return {
    ...presentDeliverySummary(delivery),
    url: delivery.url,
    request: { headers: JSON.parse(delivery.request_headers), payload: JSON.parse(delivery.payload) },
    response: JSON.parse(delivery.response),
  };
}
