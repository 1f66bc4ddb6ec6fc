function packNumber(value: number): number[] {
  if (value < 2 ** 7) return [value];
  const [marker, length] =
    value < 2 ** 8 ? [0xcc, 1] : value < 2 ** 16 ? [0xcd, 2] : value < 2 ** 32 ? [0xce, 4] : [0xcf, 8];
  return [marker, ...Buffer.from(value.toString(16).padStart(length * 2, "0"), "hex")];
}

function packText(value: string): number[] {
  const bytes = Buffer.from(value);
  return bytes.length < 32 ? [0xa0 + bytes.length, ...bytes] : [0xd9, bytes.length, ...bytes];
}

/** A prefix for the kind of record, then its ids as a MessagePack array, as the public service writes them. */
export function nodeId(prefix: string, ...ids: (number | string)[]): string {
  const packed = ids.flatMap((id) => (typeof id === "number" ? packNumber(id) : packText(id)));
  return `${prefix}_${Buffer.from([0x91 + ids.length, 0, ...packed]).toString("base64url")}`;
}
