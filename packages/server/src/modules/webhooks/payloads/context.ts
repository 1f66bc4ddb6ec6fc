import { type Schemas, schemaShapes, toGithub } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { View } from "../../../kernel/http/view.ts";
import type { Services } from "../../../kernel/services.ts";
import type { Site } from "../../../kernel/write.ts";
import { timestamp } from "../../../platform/clock.ts";
import { anonymous } from "../../access/index.ts";
import { type Account, type AccountRef, findAccount, presentOrgSummary, userFields } from "../../accounts/index.ts";
import { propertyMapOf, type Repo, repoById, repoFields } from "../../repos/index.ts";
import type { HookTarget, WebhookEvents } from "../webhook-events.ts";

/** What every payload is rendered from. */
export interface PayloadContext {
  db: Db;
  services: Services;
  view: View;
  now: string;
  /** The organization, or the repository's owner. */
  owner: Account;
  repo: Repo | undefined;
  customProperties: Schemas["PropertyValueMap"] | undefined;
  sender: AccountRef;
}

/** Renders an event's own fields, which may replace those of `commonFields`. */
export type Payload<Event extends keyof WebhookEvents> = (
  data: WebhookEvents[Event],
  context: PayloadContext,
) => Promise<Record<string, unknown>> | Record<string, unknown>;

/**
 * URLs use the address that was saved with the hook. Otherwise any request's `Host` header would end up in a signed
 * payload. An app's hook from a seed or a command has none, and gets the one that the server listens on.
 */
export function viewFor({ origin, prefix }: Site, { baseUrl, address, dialect, caches }: Services): View {
  const web = baseUrl ?? (origin || address.origin);
  return { web, api: web + prefix, dialect, viewer: anonymous, records: caches.records };
}

/** A record of the contract, in the server's dialect. */
export const inDialect = <Shown extends object>(view: View, schema: keyof Schemas, record: Shown): Shown =>
  view.dialect === "github" ? (toGithub(record, schemaShapes[schema]) as Shown) : record;

export const userOf = (account: AccountRef, view: View): Schemas["SimpleUser"] =>
  inDialect(view, "SimpleUser", userFields(account, view));

export const loadUser = async ({ db, view }: PayloadContext, id: number): Promise<Schemas["SimpleUser"]> =>
  userOf(found(await findAccount(db, id)), view);

/** Without a sender, as for a time-out, the owner is shown as the sender. */
export async function loadPayloadContext(
  db: Db,
  services: Services,
  view: View,
  target: HookTarget,
  sender: AccountRef | undefined,
): Promise<PayloadContext> {
  const repo = "repoId" in target ? await repoById(db, target.repoId) : undefined;
  const owner = found(await findAccount(db, "orgId" in target ? target.orgId : found(repo).owner_id));
  const customProperties = repo && (await propertyMapOf(db, repo));
  return {
    db,
    services,
    view,
    now: timestamp(services.clock.now()),
    owner,
    repo,
    customProperties,
    sender: sender ?? owner,
  };
}

/** Without the fields that depend on the viewer. */
export const repositoryOf = (repo: Repo, view: View): object =>
  inDialect(view, "Repository", repoFields({ ...repo, viewer_manages_security: 0 }, view, null));

export const commonFields = ({ repo, customProperties, owner, sender, view }: PayloadContext): object => ({
  repository: repo && { ...repositoryOf(repo, view), custom_properties: customProperties },
  organization: owner.type === "Organization" ? presentOrgSummary(owner, view) : undefined,
  sender: userOf(sender, view),
});
