/** The file that `lazyTable` reads. */
export const lazyRows = (rows: [key: string, row: unknown][]): string =>
  rows.map(([key, row]) => `${key}\t${JSON.stringify(row)}\n`).join("");
