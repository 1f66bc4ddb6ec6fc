import type { TokenKind } from "@forgeline/contract";
import type { Account } from "../accounts.ts";
import type { Budget } from "./budget.ts";
import type { Permissions } from "./grants.ts";
import { publicSight, type Sight } from "./sight.ts";
import type { Token } from "./tokens.ts";

/** Who is calling, and with what grant. */
export interface Viewer {
  kind: TokenKind | "oauth-client" | "anonymous";
  token: Token | null;
  /** Who is named as having acted: the user, or the bot of an app or a workflow. */
  actor: Account | null;
  /** Set for a classic or OAuth token: its scopes, with all that they include. */
  scopes: ReadonlySet<string> | null;
  /** Set for every other kind of token. */
  permissions: Permissions | null;
  sight: Sight;
  budget: Budget;
  /** The credential came by Basic authentication. */
  basic: boolean;
}

export const anonymous: Viewer = {
  kind: "anonymous",
  token: null,
  actor: null,
  scopes: null,
  permissions: null,
  sight: publicSight,
  budget: { tier: "anonymous" },
  basic: false,
};
