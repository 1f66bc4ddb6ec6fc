function packNumber(value: number, bytes: number[]): void {
  const length = value < 2 ** 8 ? 1 : value < 2 ** 16 ? 2 : value < 2 ** 32 ? 4 : 8;
  if (value >= 2 ** 7) bytes.push(0xcc + Math.log2(length));
  for (let place = length - 1; place >= 0; place--) bytes.push(Math.floor(value / 256 ** place) % 256);
}

function packText(value: string, bytes: number[]): void {
  const text = Buffer.from(value);
  const { length } = text;
  bytes.push(...(length < 32 ? [0xa0 + length] : length < 256 ? [0xd9, length] : [0xda, length >> 8, length % 256]));
  bytes.push(...text);
}

/** A prefix for the kind of record, then its ids as a MessagePack array, as GitHub writes them. */
export function nodeId(prefix: string, ...ids: (number | string)[]): string {
  const bytes = [0x91 + ids.length, 0];
  for (const id of ids) {
    if (typeof id === "number") packNumber(id, bytes);
    else packText(id, bytes);
  }
  return `${prefix}_${Buffer.from(bytes).toString("base64url")}`;
}

const lengthsByMarker: Record<number, number> = { 204: 1, 205: 2, 206: 4, 207: 8, 217: 1, 218: 2 };

/** What `nodeId` made this id from. Undefined if it is no id. */
export function parseNodeId(id: string): { prefix: string; ids: (number | string)[] } | undefined {
  const prefix = id.slice(0, id.indexOf("_"));
  const bytes = Buffer.from(id.slice(prefix.length + 1), "base64url");
  const ids: (number | string)[] = [];
  for (let at = 2; at < bytes.length && ids.length < 15; ) {
    const marker = bytes.readUInt8(at++);
    const length = lengthsByMarker[marker] ?? 0;
    const value = length === 0 ? marker : Number.parseInt(bytes.toString("hex", at, at + length), 16);
    at += length;
    if (!Number.isSafeInteger(value)) return undefined;
    const textLength = marker >= 0xd9 ? value : marker >= 0xa0 && marker < 0xc0 ? marker - 0xa0 : undefined;
    ids.push(textLength === undefined ? value : bytes.toString("utf8", at, at + textLength));
    at += textLength ?? 0;
  }
  const isStorable = ids.every((part) => !String(part).includes("\0"));
  return isStorable && nodeId(prefix, ...ids) === id ? { prefix, ids } : undefined;
}
