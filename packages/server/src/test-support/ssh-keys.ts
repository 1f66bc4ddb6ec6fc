import { generateKeyPairSync } from "node:crypto";

/** The line of an OpenSSH public key whose data is these fields. */
export function sshKeyOf(type: string, ...fields: (string | Buffer)[]): string {
  const data = [type, ...fields].flatMap((field) => {
    const length = Buffer.alloc(4);
    length.writeUInt32BE(Buffer.byteLength(field));
    return [length, Buffer.from(field)];
  });
  return `${type} ${Buffer.concat(data).toString("base64")}`;
}

export function newSshKey(): string {
  const { publicKey } = generateKeyPairSync("ed25519");
  return sshKeyOf("ssh-ed25519", publicKey.export({ type: "spki", format: "der" }).subarray(-32));
}
