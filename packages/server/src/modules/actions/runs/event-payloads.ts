import type { Db } from "../../../kernel/db.ts";
import type { Site } from "../../../kernel/write.ts";
import type { AccountRef } from "../../accounts/index.ts";

/** What each of a repository's webhooks is rendered from. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by the webhooks module
export interface WebhookData {}

/** A webhook's data or, for an event that has no webhook, the payload's own fields. */
export type PayloadSource =
  | { [Event in keyof WebhookData]: { event: Event; data: WebhookData[Event] } }[keyof WebhookData]
  | { fields: Record<string, unknown> };

export interface PayloadOrigin {
  repoId: number;
  /** Null shows the repository's owner. */
  sender: AccountRef | null;
  site: Site | undefined;
}

/** Gives the event's payload as JSON. `app/` fills it in with the code that renders webhooks. */
export type RenderEvent = (db: Db, source: PayloadSource, origin: PayloadOrigin) => Promise<string>;

declare module "../../../kernel/services.ts" {
  interface Services {
    renderEvent: RenderEvent;
  }
}
