import { Readable } from "node:stream";
import { UserError } from "./user-error.ts";

export interface CsvRow {
  line: number;
  /** The wanted cells, in the order of `columns`. */
  cells: string[];
  /** How much of the file has been read, from 0 to 1. */
  share: number;
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += 2 ** 16) yield bytes.subarray(start, start + 2 ** 16);
}

/** The rows under a header that has these columns, in any order and case. Lines that start with # are comments. */
export async function* csvRows(file: string, text: string, columns: string[]): AsyncGenerator<CsvRow> {
  const { parse, CsvError } = await import("csv-parse");
  const bytes = Buffer.from(text.replace(/^sep=.$/m, "#"));
  const parser = parse({
    delimiter: /^(?!"?#|sep=)[^,;\t\n]*([,;\t])/m.exec(text)?.[1] ?? ",",
    comment: "#",
    comment_no_infix: true,
    info: true,
    relax_column_count: true,
    relax_quotes: true,
  });
  const noHeader = new UserError(`${file}: expected a CSV header with the columns ${columns.join(", ")}.`);
  let positions: number[] | undefined;
  try {
    for await (const { record, info } of Readable.from(chunksOf(bytes)).pipe(parser)) {
      const all: string[] = record.map((cell: string) => cell.trim());
      if (all[0]?.startsWith("#") || all.every((cell) => cell === "")) continue;
      if (positions) {
        yield { line: info.lines, cells: positions.map((at) => all[at] ?? ""), share: info.bytes / bytes.length };
      } else {
        positions = columns.map((column) => all.findIndex((cell) => cell.toLowerCase() === column.toLowerCase()));
        if (positions.includes(-1)) throw noHeader;
      }
    }
  } catch (error) {
    throw error instanceof CsvError ? new UserError(`${file}: ${error.message}.`) : error;
  }
  if (!positions) throw noHeader;
}
