import type { Generated } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

/** Users, organizations and bots share one table, as they share one set of logins and ids. */
export interface AccountsTable extends Timestamped {
  type: "User" | "Organization" | "Bot";
  login: string;
  login_key: string;
  /** Its no-reply addresses may then hold any login. */
  was_renamed: Generated<Flag>;
  site_admin: Generated<Flag>;
  suspended_at: string | null;
  name: string | null;
  /** An organization's description. */
  bio: string | null;
  public_email: string | null;
  company: string | null;
  blog: string | null;
  location: string | null;
  twitter_username: string | null;
  hireable: Flag | null;
}

export interface EmailsTable {
  id: Generated<number>;
  user_id: number;
  email: string;
  email_key: string;
  verified: Flag;
  is_primary: Flag;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    accounts: AccountsTable;
    emails: EmailsTable;
    /** A user follows a user or an organization. */
    follows: { id: Generated<number>; follower_id: number; followed_id: number };
    social_accounts: { id: Generated<number>; user_id: number; url: string };
    /** The logins that are reserved for users whose rename is still queued. */
    pending_renames: { user_id: number; login: string; login_key: string };
  }
}
