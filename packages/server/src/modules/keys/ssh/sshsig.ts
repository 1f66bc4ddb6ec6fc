import { createPublicKey, hash, type JsonWebKey, type KeyObject, sign, verify } from "node:crypto";
import { Fields } from "./parse.ts";

// OpenSSH's PROTOCOL.sshsig: the signatures that `ssh-keygen -Y sign` makes, and git with `gpg.format=ssh`.

const magic = Buffer.from("SSHSIG");
const preamble = Buffer.concat([magic, Buffer.of(0, 0, 0, 1)]);
const [begin, end] = ["-----BEGIN SSH SIGNATURE-----", "-----END SSH SIGNATURE-----"];

export interface SshSignature {
  /** The key that it names, as `parseSshKey` gives one. Anyone can name any key, so check whose it is. */
  key: string;
  namespace: string;
  hashName: "sha256" | "sha512";
  algorithm: string;
  bytes: Buffer;
}

function encodeFields(...fields: (string | Buffer)[]): Buffer {
  return Buffer.concat(
    fields.flatMap((field) => {
      const length = Buffer.alloc(4);
      length.writeUInt32BE(Buffer.byteLength(field));
      return [length, Buffer.from(field)];
    }),
  );
}

const signedData = (message: Buffer, namespace: string, hashName: string): Buffer =>
  Buffer.concat([magic, encodeFields(namespace, "", hashName, hash(hashName, message, "buffer"))]);

const ed25519Data = (privateKey: KeyObject): Buffer =>
  encodeFields("ssh-ed25519", Buffer.from(privateKey.export({ format: "jwk" }).x ?? "", "base64url"));

/** The public half of an Ed25519 key, in OpenSSH's form. */
export const sshPublicKeyOf = (privateKey: KeyObject): string =>
  `ssh-ed25519 ${ed25519Data(privateKey).toString("base64")}`;

/** Signs with an Ed25519 key. The namespace keeps a signature from being used for another purpose. */
export function signSsh(privateKey: KeyObject, namespace: string, message: Buffer): string {
  const signature = encodeFields("ssh-ed25519", sign(null, signedData(message, namespace, "sha512"), privateKey));
  const data = Buffer.concat([preamble, encodeFields(ed25519Data(privateKey), namespace, "", "sha512", signature)]);
  return `${begin}\n${data.toString("base64").replace(/.{1,70}/g, "$&\n")}${end}\n`;
}

export const isSshSignature = (armored: string): boolean => armored.startsWith(begin);

/** Undefined if it is malformed. */
export function parseSshSignature(armored: string): SshSignature | undefined {
  const text = armored.trimEnd();
  if (!isSshSignature(text) || !text.endsWith(end)) return undefined;
  const base64 = text.slice(begin.length, -end.length).replace(/\s/g, "");
  const data = Buffer.from(base64, "base64");
  if (data.toString("base64") !== base64 || !data.subarray(0, preamble.length).equals(preamble)) return undefined;
  try {
    const fields = new Fields(data.subarray(preamble.length));
    const [keyData, namespace, reserved] = [fields.next(), fields.next().toString(), fields.next()];
    const [hashName, signature] = [fields.next().toString(), new Fields(fields.next())];
    fields.assertEnd();
    if (reserved.length > 0 || (hashName !== "sha256" && hashName !== "sha512")) return undefined;
    const key = `${new Fields(keyData).next()} ${keyData.toString("base64")}`;
    return { key, namespace, hashName, algorithm: signature.next().toString(), bytes: signature.next() };
  } catch {
    return undefined;
  }
}

/** How Node checks a signature of one algorithm. */
type Scheme = (key: Fields, bytes: Buffer) => { digest: string | null; jwk: JsonWebKey; signature: Buffer };

const ed25519: Scheme = (key, signature) => ({
  digest: null,
  jwk: { kty: "OKP", crv: "Ed25519", x: key.next().toString("base64url") },
  signature,
});

const rsa =
  (digest: string): Scheme =>
  (key, signature) => {
    const [e, n] = [key.next().toString("base64url"), key.next().toString("base64url")];
    return { digest, jwk: { kty: "RSA", e, n }, signature };
  };

const ecdsa =
  (bits: number, digest: string): Scheme =>
  (key, bytes) => {
    const size = Math.ceil(bits / 8);
    const [, point] = [key.next(), key.next()];
    const [x, y] = [1, 1 + size].map((start) => point.toString("base64url", start, start + size));
    const numbers = new Fields(bytes);
    const hex = [numbers.positiveInteger(), numbers.positiveInteger()].map((n) =>
      n.toString(16).padStart(2 * size, "0"),
    );
    return { digest, jwk: { kty: "EC", crv: `P-${bits}`, x, y }, signature: Buffer.from(hex.join(""), "hex") };
  };

/** By the key's type and the signature's algorithm. RSA with SHA-1 is not allowed, and security keys are not supported. */
const schemes = new Map<string, Scheme>([
  ["ssh-ed25519 ssh-ed25519", ed25519],
  ["ssh-rsa rsa-sha2-256", rsa("sha256")],
  ["ssh-rsa rsa-sha2-512", rsa("sha512")],
  ["ecdsa-sha2-nistp256 ecdsa-sha2-nistp256", ecdsa(256, "sha256")],
  ["ecdsa-sha2-nistp384 ecdsa-sha2-nistp384", ecdsa(384, "sha384")],
  ["ecdsa-sha2-nistp521 ecdsa-sha2-nistp521", ecdsa(521, "sha512")],
]);

/** Whether the key that the signature names has signed the message, for this namespace. */
export function verifySsh(parsed: SshSignature, namespace: string, message: Buffer): boolean {
  const fields = new Fields(Buffer.from(parsed.key.split(" ")[1] ?? "", "base64"));
  try {
    const scheme = schemes.get(`${fields.next()} ${parsed.algorithm}`);
    if (!scheme || parsed.namespace !== namespace) return false;
    const { digest, jwk, signature } = scheme(fields, parsed.bytes);
    const key = createPublicKey({ format: "jwk", key: jwk });
    return verify(
      digest,
      signedData(message, namespace, parsed.hashName),
      { key, dsaEncoding: "ieee-p1363" },
      signature,
    );
  } catch {
    return false;
  }
}
