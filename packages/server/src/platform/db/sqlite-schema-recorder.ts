import type { CompiledQuery } from "kysely";
import type { AnyDb } from "./schema-builder.ts";
import { connectKysely } from "./sqlite-driver.ts";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;

/** A statement that makes or fills `table`, or makes an index or a trigger on it. */
interface Step {
  table: string;
  index?: string;
  sql: string;
  parameters: Statement["parameters"];
}

/** The groups of `pattern`, in which NAME stands for a name with or without quotes. */
const parse = (sql: string, pattern: string): string[] | undefined =>
  new RegExp(`^\\s*${pattern.replaceAll("NAME", '"?(\\w+)"?')}`, "s").exec(sql)?.slice(1);

/** Where a table's columns end: at its first constraint, or else at its last bracket. */
const endOfColumns = /(?=, constraint "|\)[^)]*$)/;

function alter(steps: Step[], table: string, change: string): void {
  const own = steps.filter((step) => step.table === table);
  const [creation] = own;
  const rename = (from: string | undefined, to: string | undefined): void => {
    for (const step of own) step.sql = step.sql.replaceAll(`"${from}"`, `"${to}"`);
  };
  const [added] = parse(change, "add column (.+)") ?? [];
  const [dropped] = parse(change, "drop column NAME") ?? [];
  const [oldColumn, newColumn] = parse(change, "rename column NAME to NAME") ?? [];
  const [newTable] = parse(change, "rename to NAME") ?? [];
  if (creation && added) creation.sql = creation.sql.replace(endOfColumns, () => `, ${added}`);
  else if (creation && dropped) creation.sql = creation.sql.replace(new RegExp(`, "${dropped}" .*?(?=, |\\)$)`), "");
  else if (oldColumn) rename(oldColumn, newColumn);
  else if (newTable) {
    rename(table, newTable);
    for (const step of own) step.table = newTable;
  } else throw new Error(`Cannot record this change of ${table}: ${change}`);
}

function record(steps: Step[], { sql, parameters }: Statement): Step[] {
  const [index, indexed] = parse(sql, "create (?:unique )?index NAME\\s+on NAME") ?? [];
  const [table = indexed] =
    parse(sql, "create (?:virtual )?table NAME") ??
    parse(sql, "create trigger \\S+ after delete on NAME") ??
    parse(sql, "insert into NAME \\([^)]*\\)\\s+values") ??
    [];
  if (table) return [...steps, { table, index, sql, parameters }];

  const [kind, dropped] = parse(sql, "drop (table|index) NAME") ?? [];
  if (dropped) return steps.filter((step) => step[kind as "table" | "index"] !== dropped);

  const [altered, change] = parse(sql, "alter table NAME (.+)") ?? [];
  if (altered && change) alter(steps, altered, change);
  // The rest read, copy or change rows, of which there are none.
  else if (!parse(sql, "(select|with|insert|update|delete)\\b")) throw new Error(`Cannot record: ${sql}`);
  return steps;
}

/**
 * The statements that give an empty SQLite database what `work` would, with each table made in its final shape: SQLite
 * parses the whole schema again after every ALTER. No database is opened, so it serves a build without the addon. It
 * knows only the forms of SQL that the migrations use, and `migrations/empty-store.test.ts` compares the outcomes.
 */
export async function recordSchema(work: (db: AnyDb) => Promise<void>): Promise<Statement[]> {
  let steps: Step[] = [];
  await work(
    connectKysely(async (query) => {
      steps = record(steps, query);
      return { rows: [] };
    }),
  );
  return steps.map(({ sql, parameters }) => ({ sql, parameters }));
}
