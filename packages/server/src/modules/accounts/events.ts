import type { Account } from "./accounts.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    /** It was created, or its login or profile may have changed. */
    "account.saved": { account: Account; isNew: boolean };
    /** A user, an organization or a bot. Emitted after `repo.deleting` for its repositories, while it can still be read. */
    "account.deleting": { accountId: number };
  }
}
