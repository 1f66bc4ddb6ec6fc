/** The source of the first argument of `lazyTable`. */
export function lazyRows(rows: [key: string, row: unknown][]): string {
  const literal = (row: unknown): string => `'${JSON.stringify(row).replace(/['\\]/g, "\\$&")}'`;
  return `{\n${rows.map(([key, row]) => `  ${JSON.stringify(key)}: ${literal(row)},\n`).join("")}}`;
}
