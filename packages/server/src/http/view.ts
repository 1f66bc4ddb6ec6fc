import {
  type Dialect,
  type OperationId,
  routes,
  type Schemas,
  type Signatures,
  schemaShapes,
  toGithub,
} from "@forgeline/contract";
import type { Viewer } from "../domain/access/viewer.ts";
import type { Caches } from "./caches.ts";
import { Prerendered } from "./json.ts";

/** What a presenter needs beside its row. */
export interface View {
  /** The base of API URLs, with the prefix that the request used. */
  api: string;
  /** The base of all other URLs. */
  web: string;
  dialect: Dialect;
  viewer: Viewer;
  records: Caches["records"];
}

/** The URL of an operation, in the dialect that goes out. */
export function urlOf<Id extends OperationId>(view: View, id: Id, params: Signatures[Id]["params"]): string {
  const values: Record<string, unknown> = params;
  return (
    view.api +
    routes[id].path[view.dialect].replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(values[name])))
  );
}

function sameRow(a: object, b: object): boolean {
  for (const column in b) if (a[column as keyof typeof a] !== b[column as keyof typeof b]) return false;
  return true;
}

/**
 * Renders a record that is large or often listed once, and reuses the bytes while its row stays the same. `present`
 * may read nothing of the viewer but what `variantOf` returns, which it is given as its third argument.
 */
export function prerender<Name extends keyof Schemas, Row extends { id: number }, Variant extends number | null = null>(
  schema: Name,
  present: (row: Row, view: View, variant: Variant) => Schemas[Name],
  variantOf: (row: Row, viewer: Viewer) => Variant = () => null as Variant,
): (row: Row, view: View) => Prerendered<Schemas[Name]> {
  return (row, view) => {
    const variant = variantOf(row, view.viewer);
    const key = `${row.id} ${variant} ${schema} ${view.api}`;
    const known = view.records?.get(key);
    if (known && sameRow(known.row, row)) return known.json as Prerendered<Schemas[Name]>;
    const value = present(row, view, variant);
    const json = new Prerendered<Schemas[Name]>(
      JSON.stringify(view.dialect === "github" ? toGithub(value, schemaShapes[schema]) : value),
    );
    view.records?.set(key, { row, json });
    return json;
  };
}
