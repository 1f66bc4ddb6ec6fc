import type { NewAppWebhook } from "./app-webhook.ts";
import type { App, Installation } from "./tables.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    "app.created": { app: App; webhook: NewAppWebhook | undefined };
    /** The app, its installations and its tokens are deleted along with this bot's account. */
    "app.deleted": { botId: number };
    "installation.created": { installation: Installation };
    "installation.deleting": { installation: Installation };
    "installation.suspended": { installation: Installation };
    "installation.unsuspended": { installation: Installation };
    /** Someone chose other repositories for it. Either list of ids may be empty. */
    "installation.repos_changed": { installation: Installation; added: number[]; removed: number[] };
  }
}
