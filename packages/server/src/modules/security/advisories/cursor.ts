import { crc32 } from "node:zlib";
import { Invalid } from "../../../kernel/errors.ts";

export const sortColumns = {
  published: "published_at",
  updated: "updated_at",
  epss_percentage: "epss_percentage",
  epss_percentile: "epss_percentile",
} as const;
/** Alerts also sort by `created`. */
export type Sort = keyof typeof sortColumns | "created";

/** A position in a sorted list. The id breaks ties. */
export interface Position {
  value: string | number;
  id: number;
}

/** The checksum tells a damaged cursor, or one from another sort, from a real one. It is no secret. */
export function encodeCursor(sort: Sort, { value, id }: Position): string {
  return Buffer.from(`${value} ${id} ${crc32(`${sort} ${value} ${id}`)}`).toString("base64url");
}

export function decodeCursor(sort: Sort, cursor: string, field: string): Position {
  const isScore = sort.startsWith("epss");
  const spelling = isScore ? /^(-?\d{1,10}) (\d{1,15}) / : /^([\dTZ:-]{20}) (\d{1,15}) /;
  const [, value, id] = spelling.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  const position = value && { value: isScore ? Number(value) : value, id: Number(id) };
  if (position && encodeCursor(sort, position) === cursor) return position;
  const message = `"${field}" is not a cursor of this sort. Take it from the Link header as it is.`;
  throw new Invalid({ field, code: "invalid", message });
}
