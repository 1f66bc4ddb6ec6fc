import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { keysForNewApp } from "../app-keys.ts";
import { presentApp } from "../presenters.ts";
import { checkManifestCode, exchangeManifestCode } from "./flow.ts";

export const convertManifest: Handler<"convertManifest"> = handlerWith(
  {
    async prepare({ db, params, now }: Context<"convertManifest">) {
      // Anyone may call this, so only a good code earns the making of a key.
      await checkManifestCode(db, params.code, now);
      return keysForNewApp(undefined);
    },
  },
  async ({ tx, services, params, prepared, view }) => {
    const { app, owner, ...secrets } = await exchangeManifestCode(
      tx,
      services.masterKey,
      params.code,
      prepared.publicKey,
    );
    return { status: 201, body: { ...presentApp(app, owner, 0, view), ...secrets, pem: found(prepared.privateKey) } };
  },
);
