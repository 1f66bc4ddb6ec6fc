import type { MasterKey } from "../../platform/crypto/crypto.ts";

/** Keyed, as a password could be guessed from a plain hash. */
export const fingerprintOf = (masterKey: MasterKey, repoId: number, secret: string): string =>
  masterKey.sign("secret fingerprint", `${repoId} ${secret}`);
