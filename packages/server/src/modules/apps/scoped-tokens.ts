import { Forbidden, found, Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { fullVisibility, narrowPermissions } from "../access/index.ts";
import { findAccount } from "../accounts/index.ts";
import { type ClientToken, validClientToken } from "./client-tokens.ts";
import type { Client } from "./clients.ts";
import { chosenRepos, type TokenLimits } from "./installation-tokens.ts";
import { permissionsIn } from "./oauth/grants.ts";
import type { Installation } from "./tables.ts";
import { insertToken } from "./tokens.ts";
import { installationsOfUser } from "./user-installations.ts";

interface TokenScope extends TokenLimits {
  access_token: string;
  target?: string;
  target_id?: number;
}

/** A user token of the app for one installation, or a part of it. It ends with the token that it narrows. */
export async function scopeUserToken(
  tx: WriteContext,
  client: Client,
  asked: TokenScope,
): Promise<ClientToken & { installation: Installation }> {
  const { db } = tx;
  const { token, user } = await validClientToken(tx, client, asked.access_token);
  if (token.kind !== "app-user") throw new Forbidden("Only an app's user token can be scoped.");
  if (token.resource_owner_id !== null) throw new Forbidden("A scoped token cannot create another scoped token.");
  const target = asked.target_id ?? asked.target;
  if (target === undefined)
    throw new Invalid({ field: "target", code: "missing_field", message: "Give target or target_id." });
  const account = found(await findAccount(db, target));
  const visibility = {
    ...fullVisibility,
    userId: user.id,
    onlyAccountId: account.id,
    onlyWhereInstalledAppId: client.id,
  };
  const installation = found(await installationsOfUser(db, visibility).executeTakeFirst());
  const scoped = await insertToken(tx, {
    kind: "app-user",
    actor_id: user.id,
    app_id: client.id,
    parent_id: token.id,
    resource_owner_id: account.id,
    repoIds: (await chosenRepos(db, visibility, asked))?.map(({ id }) => id),
    permissions: narrowPermissions(permissionsIn(token), asked.permissions),
    expires_at: token.expires_at,
  });
  return { ...scoped, user, installation };
}
