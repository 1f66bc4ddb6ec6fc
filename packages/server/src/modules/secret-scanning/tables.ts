import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { SecretType } from "./patterns.ts";

/** A secret that one user was refused in one repository. It becomes a bypass once they give a reason. */
interface BypassesTable {
  id: Generated<number>;
  repo_id: number;
  user_id: number;
  placeholder_id: string;
  fingerprint: string;
  secret_type: SecretType;
  refused_at: string;
  reason: Schemas["BypassReason"] | null;
  bypassed_at: string | null;
  expire_at: string | null;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    secret_bypasses: BypassesTable;
  }
}

export type Bypass = Selectable<BypassesTable>;
