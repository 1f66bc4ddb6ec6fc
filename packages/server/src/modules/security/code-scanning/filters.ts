import { type RawBuilder, type SqlBool, sql } from "kysely";
import { pullRef } from "../../../git/ref-names.ts";
import { branchRef } from "../../../git/refs.ts";
import { nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";

export interface RefFilter {
  ref?: string;
  pr?: number;
}

export interface ToolFilter {
  tool_name?: string;
  tool_guid?: string;
}

const notBoth = (field: string, other: string): Invalid =>
  new Invalid({ field, message: `Send "${field}" or "${other}", not both.` });

/** Undefined if none is asked for. */
export function refsAskedFor({ ref, pr }: RefFilter): string[] | undefined {
  if (ref && pr !== undefined) throw notBoth("ref", "pr");
  if (pr !== undefined) return [pullRef(pr, "head"), pullRef(pr, "merge")];
  return ref ? [ref.startsWith("refs/") ? ref : branchRef(ref)] : undefined;
}

/** A condition on `scan_sets` and `scan_analyses`. */
export function isOfTool({ tool_name, tool_guid }: ToolFilter): RawBuilder<SqlBool> {
  if (tool_name && tool_guid) throw notBoth("tool_name", "tool_guid");
  if (tool_name) return sql`scan_sets.tool_key = ${nameKey(tool_name)}`;
  return tool_guid ? sql`scan_analyses.tool_guid = ${nameKey(tool_guid)}` : sql`1 = 1`;
}
