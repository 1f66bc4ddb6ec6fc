import type { Schemas } from "@forgeline/contract";
import sodium from "libsodium-wrappers";

/** What a client does with a public key, for tests. */
export async function seal(
  { key, key_id }: Schemas["SecretPublicKey"],
  value: string,
): Promise<Schemas["SecretInput"]> {
  await sodium.ready;
  const box = sodium.crypto_box_seal(value, Buffer.from(key, "base64"));
  return { encrypted_value: Buffer.from(box).toString("base64"), key_id };
}
