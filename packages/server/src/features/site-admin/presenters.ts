import type { Schemas } from "@forgeline/contract";
import { scopesOf, type Token } from "../../domain/access/tokens.ts";
import type { AccountRef } from "../../domain/accounts.ts";
import { userFields } from "../../http/presenters/accounts.ts";
import { presentSshKey } from "../../http/presenters/ssh-keys.ts";
import { urlOf, type View } from "../../http/view.ts";
import type { ListedKey } from "./keys.ts";

export function presentListedKey(key: ListedKey, view: View): Schemas["AdminPublicKey"] {
  const { owner_login, repo_name: name } = key;
  const repo = owner_login !== null && name !== null ? { owner_login, name } : undefined;
  return { ...presentSshKey(key, view, repo), user_id: key.user_id, repository_id: key.repo_id };
}

const impersonator = { service: "Site Administrator", github: "GitHub Site Administrator" };

export function presentAuthorization(token: Token, user: AccountRef, view: View): Schemas["Authorization"] {
  const note = token.kind === "oauth" ? null : (token.name ?? "");
  return {
    id: token.id,
    url: urlOf(view, "deletePersonalToken", { token_id: token.id }),
    app: { name: note ?? impersonator[view.dialect], url: `${view.web}/docs/`, client_id: "0".repeat(20) },
    token: "",
    hashed_token: token.hash,
    token_last_eight: token.last_eight,
    note,
    note_url: null,
    scopes: scopesOf(token),
    fingerprint: null,
    user: userFields(user, view),
    created_at: token.created_at,
    updated_at: token.created_at,
    expires_at: token.expires_at,
  };
}
