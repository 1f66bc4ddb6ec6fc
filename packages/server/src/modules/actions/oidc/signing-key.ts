import { createPrivateKey, generateKeyPair, type KeyObject } from "node:crypto";
import { promisify } from "node:util";
import type { JWK } from "jose";
import type { Db, ForgeStore } from "../../../kernel/db.ts";
import type { Services } from "../../../kernel/services.ts";

interface StoredKey {
  /** As JSON. */
  public_jwk: string;
  encrypted_private_key: Buffer;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    oidc_keys: StoredKey & { id: number };
  }
}

type KeyServices = Pick<Services, "store" | "masterKey">;

const findKey = (db: Db): Promise<StoredKey | undefined> =>
  db.selectFrom("oidc_keys").selectAll().where("id", "=", 1).executeTakeFirst();

/** RSA, as some cloud providers take nothing else. */
async function createKey({ store, masterKey }: KeyServices): Promise<StoredKey> {
  const { calculateJwkThumbprint } = await import("jose");
  const { publicKey, privateKey } = await promisify(generateKeyPair)("rsa", { modulusLength: 2048 });
  const kid = await calculateJwkThumbprint(publicKey);
  const key = {
    public_jwk: JSON.stringify({ ...publicKey.export({ format: "jwk" }), kid, alg: "RS256", use: "sig" }),
    encrypted_private_key: masterKey.encrypt(privateKey.export({ format: "der", type: "pkcs8" })),
  };
  return store.write(async (db) => {
    // Another replica may have come first.
    const stored = await findKey(db);
    if (stored) return stored;
    await db
      .insertInto("oidc_keys")
      .values({ id: 1, ...key })
      .execute();
    return key;
  });
}

/** Anyone may ask for the public key, and making one is slow, so requests that come meanwhile share it. */
const underWay = new WeakMap<ForgeStore, Promise<StoredKey>>();

function createKeyOnce(services: KeyServices): Promise<StoredKey> {
  const { store } = services;
  const key = underWay.get(store) ?? createKey(services).finally(() => underWay.delete(store));
  underWay.set(store, key);
  return key;
}

/** The key that signs OIDC tokens. Call it outside a transaction: its first use writes. */
export async function signingKey(services: KeyServices): Promise<{ publicJwk: JWK; privateKey(): KeyObject }> {
  const stored = (await findKey(services.store.read)) ?? (await createKeyOnce(services));
  return {
    publicJwk: JSON.parse(stored.public_jwk),
    privateKey: () =>
      createPrivateKey({ key: services.masterKey.decrypt(stored.encrypted_private_key), format: "der", type: "pkcs8" }),
  };
}
