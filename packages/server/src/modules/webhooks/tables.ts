import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

interface WebhooksTable extends Timestamped {
  /** Exactly one of these three is set. */
  org_id: number | null;
  app_id: number | null;
  repo_id: number | null;
  url: string;
  content_type: "json" | "form";
  insecure_ssl: Flag;
  /** Encrypted under the master key, in Base64. */
  secret: string | null;
  /** For Basic authentication. The password is encrypted like the secret. */
  username: string | null;
  password: string | null;
  /** A JSON array of names. Empty for an app's hook, as the app has the list. */
  events: string;
  active: Flag;
  /** How the server was addressed when the hook was last saved. The URLs in its payloads start the same way. */
  origin: string;
  prefix: string;
  /**
   * Set if other machines could reach the server when the hook was last saved or pinged. By default it may then not
   * call loopback.
   */
  remote: Generated<Flag>;
  /** `status_code` and `status` of the latest delivery, which the log may have dropped. */
  last_code: number | null;
  last_status: string | null;
}

/** What a redelivery repeats. */
export interface Message {
  guid: string;
  event: string;
  action: string | null;
  /** No foreign key: a delivery can be about a deleted repository. */
  repository_id: number | null;
  /** For a delivery to an app. No foreign key either. */
  installation_id: number | null;
  /** JSON. */
  payload: string;
}

interface DeliveriesTable extends Message {
  id: Generated<number>;
  hook_id: number;
  redelivery: Flag;
  delivered_at: string;
  milliseconds: number;
  status: string;
  /** 0 without an answer. */
  status_code: number;
  url: string;
  /** These two are JSON. */
  request_headers: string;
  response: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    webhooks: WebhooksTable;
    webhook_deliveries: DeliveriesTable;
  }
}

export type Hook = Selectable<WebhooksTable>;
export type Delivery = Selectable<DeliveriesTable>;

export const eventsOf = (hook: Hook): string[] => JSON.parse(hook.events);

/** Under the names that a delivery's headers use. */
export function holderOfHook({ repo_id, org_id, app_id }: Hook): {
  type: "repository" | "organization" | "integration";
  id: number;
} {
  if (app_id) return { type: "integration", id: app_id };
  return repo_id ? { type: "repository", id: repo_id } : { type: "organization", id: org_id ?? 0 };
}
