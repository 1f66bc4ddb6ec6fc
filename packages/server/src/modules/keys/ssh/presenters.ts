import type { Schemas } from "@forgeline/contract";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import type { Repo } from "../../repos/index.ts";
import type { SshKey, SshSigningKey } from "../tables.ts";
import type { SshKeyDetails } from "./queries.ts";

/** `repo` is given for a deploy key. */
export function presentSshKey(
  key: SshKey,
  view: View,
  repo?: { owner_login: string; name: string },
): Schemas["SshKey"] {
  return {
    id: key.id,
    key: key.key,
    url: repo
      ? urlOf(view, "getDeployKey", { owner: repo.owner_login, repo: repo.name, key_id: key.id })
      : urlOf(view, "getSshKey", { key_id: key.id }),
    title: key.title,
    verified: true,
    read_only: key.read_only === 1,
    created_at: key.created_at,
    last_used: key.last_used,
  };
}

export const presentDeployKey = (
  key: SshKeyDetails,
  repo: Repo,
  enabled: boolean,
  view: View,
): Schemas["DeployKey"] => ({
  ...presentSshKey(key, view, repo),
  added_by: key.added_by,
  enabled,
});

export const presentPublicSshKey = ({ id, key, created_at }: SshKey): Schemas["PublicSshKey"] => ({
  id,
  key,
  created_at,
});

export const presentSigningKey = ({ id, key, title, created_at }: SshSigningKey): Schemas["SshSigningKey"] => ({
  id,
  key,
  title,
  created_at,
});
