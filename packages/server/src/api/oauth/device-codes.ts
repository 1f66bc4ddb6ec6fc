import type { Call } from "../../kernel/http/call.ts";
import { createDeviceCode, grantAskedBy } from "../../modules/apps/index.ts";
import { networkOf } from "../http/client-address.ts";
import type { ClientHandler } from "./client-endpoint.ts";

export const addressOf = (call: Call): string => networkOf(call.services.limiter.addressOf(call));

export const startDeviceFlow: ClientHandler = async (tx, { call, caller: { client }, params }) => {
  const code = await createDeviceCode(tx, client, grantAskedBy(client, params.scope), addressOf(call));
  return {
    device_code: code.deviceCode,
    user_code: code.userCode,
    verification_uri: `${call.web}/login/device`,
    expires_in: code.expiresIn,
    interval: code.interval,
  };
};
