/** A table whose rows are parsed from JSON on first use, so that start-up does not pay for those that are never read. */
export function lazyTable<Key extends string, Stored, Row = Stored>(
  texts: Record<Key, string>,
  revive: (stored: Stored) => Row = (stored) => stored as unknown as Row,
): Record<Key, Row> {
  const table = {} as Record<Key, Row>;
  for (const key in texts) {
    Object.defineProperty(table, key, {
      enumerable: true,
      configurable: true,
      get() {
        const value = revive(JSON.parse(texts[key]));
        Object.defineProperty(table, key, { value });
        return value;
      },
    });
  }
  return table;
}
