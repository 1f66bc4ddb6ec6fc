import sodium from "libsodium-wrappers";
import type { Schemas } from "./types.ts";

/** Seals a secret's value to the answer of a `public-key` operation. The result is the body that stores the secret. */
export async function seal(
  { key, key_id }: Schemas["SecretPublicKey"],
  value: string | Uint8Array,
): Promise<Schemas["SecretInput"]> {
  await sodium.ready;
  const base64 = sodium.base64_variants.ORIGINAL;
  const box = sodium.crypto_box_seal(value, sodium.from_base64(key, base64));
  return { encrypted_value: sodium.to_base64(box, base64), key_id };
}
