import { readFileSync } from "node:fs";

const [tab, newline] = [0x09, 0x0a];

/**
 * A table in a file, with a key, a tab and JSON on each line. A row is parsed on first use. As source code, the rows
 * would cost each start their compilation and several copies.
 */
export function lazyTable<Key extends string, Stored, Row = Stored>(
  file: URL,
  revive: (stored: Stored) => Row = (stored) => stored as unknown as Row,
): Record<Key, Row> {
  const bytes = readFileSync(file);
  const table: Record<Key, Row> = Object.create(null);
  for (let start = 0; start < bytes.length; ) {
    const [middle, end] = [bytes.indexOf(tab, start), bytes.indexOf(newline, start)];
    if (middle < 0 || end < middle) throw new Error(`${file} is damaged.`);
    const key = bytes.toString("utf8", start, middle);
    Object.defineProperty(table, key, {
      enumerable: true,
      configurable: true,
      get() {
        const value = revive(JSON.parse(bytes.toString("utf8", middle + 1, end)));
        Object.defineProperty(table, key, { value });
        return value;
      },
    });
    start = end + 1;
  }
  return table;
}
