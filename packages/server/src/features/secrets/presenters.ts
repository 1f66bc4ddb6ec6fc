import type { Schemas } from "@forgeline/contract";
import type { Org } from "../../domain/organizations.ts";
import { urlOf, type View } from "../../http/view.ts";
import type { SecretKey } from "./keys.ts";
import type { Product } from "./shelves.ts";
import type { Secret } from "./store.ts";

export function presentPublicKey({ key_id, public_key }: SecretKey): Schemas["SecretPublicKey"] {
  return { key_id, key: public_key.toString("base64") };
}

export function presentSecret({ name, created_at, updated_at }: Secret): Schemas["Secret"] {
  return { name, created_at, updated_at };
}

const selectionLists = { actions: "listOrgSecretRepos", dependency_bot: "listOrgBotSecretRepos" } as const;

export function presentOrgSecret(secret: Secret, product: Product, org: Org, view: View): Schemas["OrgSecret"] {
  const { name, visibility } = secret;
  if (visibility === null) throw new Error(`The secret ${secret.id} is not an organization's.`);
  return {
    ...presentSecret(secret),
    visibility,
    ...(visibility === "selected" && {
      selected_repositories_url: urlOf(view, selectionLists[product], { org: org.login, secret_name: name }),
    }),
  };
}
