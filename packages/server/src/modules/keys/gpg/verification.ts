import type { Schemas } from "@forgeline/contract";
import type { PublicKey } from "openpgp";
import type { Commit } from "../../../git/format.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { timestamp } from "../../../platform/clock.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { once } from "../../../platform/shared-calls.ts";
import type { Email } from "../../accounts/index.ts";
import { findServerKey, isSignedByServer } from "../signing/server-key.ts";
import { isSshSignature, parseSshSignature, verifySsh } from "../ssh/sshsig.ts";
import type { GpgKeyRow, SshSigningKey } from "../tables.ts";
import { readPublicKey } from "./armor.ts";

export type Verification = Schemas["Verification"];
type Verdict = Exclude<Verification["reason"], "valid"> | { validSince: string };

export const unsigned: Verification = {
  verified: false,
  reason: "unsigned",
  signature: null,
  payload: null,
  verified_at: null,
};

type CommitOrTag = Commit | Pick<Commit, "signed" | "signedBytes" | "committer">;

interface Signer {
  address: Email;
  keys: GpgKeyRow[];
  sshKeys: SshSigningKey[];
}

/** Verifies commits for one request, loading each committer and parsing each key once. Slow for a transaction. */
export class Verifier {
  readonly #context: { db: Db; readonly now: string };
  /** By email address, in lower case. */
  readonly #signers = new Map<string, Signer | undefined>();
  readonly #keys = new Map<number, PublicKey>();
  readonly #serverKey = once(() => findServerKey(this.#context.db));

  constructor(context: { db: Db; readonly now: string }) {
    this.#context = context;
  }

  /** For a tag, the tagger stands in for the committer. */
  async verify(object: CommitOrTag): Promise<Verification> {
    const { signed, signedBytes, committer } = object;
    if (!signed) return unsigned;
    await yieldIfDue();
    const payload = signedBytes ?? Buffer.from(signed.payload);
    const verdict = isSshSignature(signed.signature)
      ? await this.#checkSsh(signed.signature, payload, object)
      : await this.#check(signed.signature, payload, committer.email);
    return typeof verdict === "string"
      ? { verified: false, reason: verdict, ...signed, verified_at: null }
      : { verified: true, reason: "valid", ...signed, verified_at: verdict.validSince };
  }

  /** Preloads the committers of a page of commits, which saves `verify` a query for each. */
  expect(commits: Commit[]): Promise<void> {
    return this.#load(commits.flatMap(({ signed, committer }) => (signed ? committer.email : [])));
  }

  async #load(emails: string[]): Promise<void> {
    const wanted = emails.map(nameKey).filter((key) => !this.#signers.has(key));
    if (wanted.length === 0) return;
    const { db } = this.#context;
    const known = db.selectFrom("emails").where("email_key", "in", wanted);
    const addresses = await known.selectAll().orderBy("verified", "desc").orderBy("id").execute();
    const keys = await db
      .selectFrom("gpg_keys")
      .selectAll()
      .where("user_id", "in", known.select("user_id"))
      .orderBy("id")
      .execute();
    const sshKeys = await db
      .selectFrom("ssh_signing_keys")
      .selectAll()
      .where("user_id", "in", known.select("user_id"))
      .execute();
    for (const key of wanted) {
      const address = addresses.find(({ email_key }) => email_key === key);
      const isTheirs = ({ user_id }: { user_id: number }): boolean => user_id === address?.user_id;
      this.#signers.set(key, address && { address, keys: keys.filter(isTheirs), sshKeys: sshKeys.filter(isTheirs) });
    }
  }

  async #signer(email: string): Promise<Signer | "no_user" | "unverified_email"> {
    await this.#load([email]);
    const signer = this.#signers.get(nameKey(email));
    if (!signer) return "no_user";
    return signer.address.verified ? signer : "unverified_email";
  }

  async #parsed({ id, raw_key }: GpgKeyRow): Promise<PublicKey> {
    const key = this.#keys.get(id) ?? (await readPublicKey(raw_key ?? ""));
    this.#keys.set(id, key);
    return key;
  }

  async #checkSsh(armored: string, payload: Buffer, object: CommitOrTag): Promise<Verdict> {
    const signature = parseSshSignature(armored);
    if (!signature) return "malformed_signature";
    if (signature.key === (await this.#serverKey())?.public_key) {
      if (!("tree" in object && isSignedByServer(object, signature, payload))) return "invalid";
      return { validSince: timestamp(object.committer.time * 1000) };
    }
    const signer = await this.#signer(object.committer.email);
    if (typeof signer === "string") return signer;
    const key = signer.sshKeys.find(({ key }) => key === signature.key);
    if (!key) return "unknown_key";
    if (!verifySsh(signature, "git", payload)) return "invalid";
    // The signature has no time, and the committer can claim any.
    const signedAt = Math.min(object.committer.time * 1000, Date.parse(this.#context.now));
    return { validSince: timestamp(Math.max(signedAt, Date.parse(key.created_at))) };
  }

  async #check(armored: string, payload: Buffer, email: string): Promise<Verdict> {
    if (!armored.startsWith("-----BEGIN PGP SIGNATURE-----")) return "unknown_signature_type";
    if (!armored.trimEnd().endsWith("-----END PGP SIGNATURE-----")) return "malformed_signature";
    const pgp = await import("openpgp").catch(() => undefined);
    if (!pgp) return "gpgverify_unavailable";
    const signature = await pgp.readSignature({ armoredSignature: armored }).catch(() => undefined);
    if (!signature) return "gpgverify_error";
    const [packet, ...others] = signature.packets;
    if (!packet?.created || others.length > 0) return "malformed_signature";

    const signer = await this.#signer(email);
    if (typeof signer === "string") return signer;
    const key = signer.keys.find(({ key_id }) => key_id === packet.issuerKeyID.toHex().toUpperCase());
    const primary = key && signer.keys.find(({ id }) => id === (key.primary_key_id ?? key.id));
    if (!key || !primary) return "unknown_key";
    if (!(JSON.parse(primary.emails) as string[]).map(nameKey).includes(nameKey(email))) return "bad_email";
    if (key.revoked || primary.revoked) return "invalid";
    if (!key.can_sign) return "not_signing_key";
    if ([key, primary].some(({ expires_at }) => expires_at && expires_at <= this.#context.now)) return "expired_key";

    const verificationKeys = await this.#parsed(primary).catch(() => undefined);
    if (!verificationKeys) return "gpgverify_error";
    const message = await pgp.createMessage({ binary: payload });
    try {
      // At the signature's own time, as the signer's clock may be ahead of ours.
      await pgp.verify({ message, signature, verificationKeys, date: packet.created, expectSigned: true });
    } catch {
      return "invalid";
    }
    return { validSince: timestamp(Math.max(packet.created.getTime(), Date.parse(primary.created_at))) };
  }
}
