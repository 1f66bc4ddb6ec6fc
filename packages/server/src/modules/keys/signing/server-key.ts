import { createPrivateKey, type KeyObject } from "node:crypto";
import { type Commit, encodeCommit, type Signature } from "../../../git/format.ts";
import type { Db } from "../../../kernel/db.ts";
import type { Services } from "../../../kernel/services.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { type SshSignature, signSsh, sshPublicKeyOf, verifySsh } from "../ssh/sshsig.ts";

/** The committer of the commits that the server signs. */
export const serverIdentity = { name: "Forgeline", email: "noreply@forgeline.invalid" };

const namespace = "git";

/** What stands before the 32 bytes of an Ed25519 key in PKCS #8. */
const pkcs8Prefix = Buffer.from("302e020100300506032b657004220420", "hex");

const privateKeyOf = (key: Buffer): KeyObject => createPrivateKey({ key, format: "der", type: "pkcs8" });

interface StoredKey {
  public_key: string;
  encrypted_private_key: Buffer;
}

export const findServerKey = (db: Db): Promise<StoredKey | undefined> =>
  db.selectFrom("server_signing_keys").selectAll().where("id", "=", 1).executeTakeFirst();

/** Derived from the master key, so that it can be published before it is stored, and is the same after a reset. */
export function newServerKey(masterKey: MasterKey): StoredKey {
  const key = Buffer.concat([pkcs8Prefix, Buffer.from(masterKey.sign("commit signing key", ""), "base64url")]);
  return { public_key: sshPublicKeyOf(privateKeyOf(key)), encrypted_private_key: masterKey.encrypt(key) };
}

async function storeServerKey(db: Db, masterKey: MasterKey): Promise<StoredKey> {
  // Another request or replica may have come first.
  const stored = await findServerKey(db);
  if (stored) return stored;
  const key = newServerKey(masterKey);
  await db
    .insertInto("server_signing_keys")
    .values({ id: 1, ...key })
    .execute();
  return key;
}

export interface CommitSigner {
  committer: Signature;
  sign(commit: Commit): string;
}

/**
 * Spread it into a request for the engine's `merge` or `squash`. Call it outside a transaction: its first use writes.
 * The signature vouches for the author, so never sign for one whom a caller has merely named.
 */
export async function serverSigner(
  { store, masterKey }: Pick<Services, "store" | "masterKey">,
  now: string,
): Promise<CommitSigner> {
  const stored = (await findServerKey(store.read)) ?? (await store.write((db) => storeServerKey(db, masterKey)));
  const privateKey = privateKeyOf(masterKey.decrypt(stored.encrypted_private_key));
  return {
    committer: { ...serverIdentity, time: Date.parse(now) / 1000, offset: "+0000" },
    sign: (commit) => signSsh(privateKey, namespace, encodeCommit(commit)),
  };
}

/**
 * For a signature that names the server's key. Both the payload and the commit as it is read must be what was signed:
 * moving the signature's header up would leave the payload as it is, yet hide the parents.
 */
export function isSignedByServer(commit: Commit, signature: SshSignature, payload: Buffer): boolean {
  return encodeCommit(commit).equals(payload) && verifySsh(signature, namespace, payload);
}
