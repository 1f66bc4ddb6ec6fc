import { createPublicKey } from "node:crypto";
import { Invalid } from "../../../kernel/errors.ts";
import { sha256 } from "../../../platform/crypto/crypto.ts";

// The OpenSSH public-key format: RFC 4253 (RSA), RFC 5656 (ECDSA), RFC 8709 (Ed25519) and OpenSSH's PROTOCOL.u2f.
// Only a key's one canonical encoding is accepted, or the same key could be stored under two fingerprints.

export interface ParsedSshKey {
  /** The type and the data, without the comment. */
  key: string;
  fingerprint: string;
  comment: string;
}

/** A message never quotes the input, which may be a secret that was pasted by mistake. */
const invalid = (cause: string): Invalid =>
  new Invalid({ field: "key", code: "invalid", message: `key is invalid. ${cause}` });

/** Reads the fields of a key's data, each of which follows its length. */
export class Fields {
  #rest: Buffer;

  constructor(data: Buffer) {
    this.#rest = data;
  }

  next(): Buffer {
    const end = this.#rest.length < 4 ? Number.POSITIVE_INFINITY : 4 + this.#rest.readUInt32BE();
    if (end > this.#rest.length) throw invalid("Its data is cut short.");
    const field = this.#rest.subarray(4, end);
    this.#rest = this.#rest.subarray(end);
    return field;
  }

  positiveInteger(): bigint {
    const field = this.next();
    const [first = 0, second = 0] = field;
    // A leading zero belongs only before a byte that would read as a minus sign.
    if (first >= 0x80 || (first === 0 && second < 0x80)) throw invalid("It holds a malformed number.");
    return BigInt(`0x${field.toString("hex")}`);
  }

  assertEnd(): void {
    if (this.#rest.length > 0) throw invalid("Its data goes on after the key.");
  }
}

type Check = (fields: Fields) => void;

const rsa: Check = (fields) => {
  const exponent = fields.positiveInteger();
  const modulus = fields.positiveInteger();
  const bits = modulus.toString(2).length;
  if (bits < 2048 || bits > 16384) throw invalid(`An RSA key needs 2048 to 16384 bits, and this has ${bits}.`);
  if (exponent < 3n || exponent >= modulus || exponent % 2n === 0n || modulus % 2n === 0n) {
    throw invalid("Its numbers are not those of an RSA key.");
  }
};

const ed25519: Check = (fields) => {
  if (fields.next().length !== 32) throw invalid("An Ed25519 key has 32 bytes.");
};

function isOnCurve(point: Buffer, bits: number): boolean {
  const size = Math.ceil(bits / 8);
  const uncompressed = 4;
  if (point[0] !== uncompressed || point.length !== 1 + 2 * size) return false;
  const [x, y] = [1, 1 + size].map((start) => point.toString("base64url", start, start + size));
  try {
    createPublicKey({ format: "jwk", key: { kty: "EC", crv: `P-${bits}`, x, y } });
    return true;
  } catch {
    return false;
  }
}

const ecdsa =
  (bits: number): Check =>
  (fields) => {
    if (fields.next().toString() !== `nistp${bits}`) throw invalid("Its curve is not the one that its type names.");
    if (!isOnCurve(fields.next(), bits)) throw invalid("Its point is not on the curve.");
  };

const onSecurityKey =
  (check: Check): Check =>
  (fields) => {
    check(fields);
    if (!/^ssh:[^\0]*$/.test(fields.next().toString())) throw invalid('Its application must start with "ssh:".');
  };

const checks = new Map<string, Check>([
  ["ssh-rsa", rsa],
  ["ssh-ed25519", ed25519],
  ["ecdsa-sha2-nistp256", ecdsa(256)],
  ["ecdsa-sha2-nistp384", ecdsa(384)],
  ["ecdsa-sha2-nistp521", ecdsa(521)],
  ["sk-ssh-ed25519@openssh.com", onSecurityKey(ed25519)],
  ["sk-ecdsa-sha2-nistp256@openssh.com", onSecurityKey(ecdsa(256))],
]);

export function parseSshKey(text: string): ParsedSshKey {
  if (/PRIVATE KEY-----|^PuTTY-User-Key-File/.test(text)) {
    throw invalid("This is a private key. Send the public one, from the file that ends in .pub.");
  }
  const line = text.trim();
  const [type = "", base64 = "", ...comment] = line.split(/[ \t]+/);
  const check = checks.get(type);
  if (!check) throw invalid(`An OpenSSH public key starts with one of: ${[...checks.keys()].join(", ")}.`);
  if (/[\r\n]/.test(line)) throw invalid("Send one key, on one line.");

  const data = Buffer.from(base64, "base64");
  // Node skips what it cannot decode.
  if (data.toString("base64") !== base64) throw invalid("Its Base64 is damaged.");
  const fields = new Fields(data);
  if (fields.next().toString() !== type) throw invalid(`Its data is not of the type ${type}.`);
  check(fields);
  fields.assertEnd();
  return { key: `${type} ${base64}`, fingerprint: sha256(data), comment: comment.join(" ") };
}
