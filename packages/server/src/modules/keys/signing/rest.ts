import type { Handler } from "../../../kernel/http/handler.ts";
import { findServerKey, newServerKey, serverIdentity } from "./server-key.ts";

export const getSigningKey: Handler<"getSigningKey"> = async ({ db, services }) => {
  const { public_key: key } = (await findServerKey(db)) ?? newServerKey(services.masterKey);
  return { status: 200, body: { key, ...serverIdentity, allowed_signers: `${serverIdentity.email} ${key}` } };
};
