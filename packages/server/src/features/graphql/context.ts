import { accessTable, type OperationId, routes } from "@forgeline/contract";
import { authorize, type Parents } from "../../domain/access/authorize.ts";
import type { Viewer } from "../../domain/access/viewer.ts";
import type { Db } from "../../domain/db.ts";
import { NotFound } from "../../domain/errors.ts";
import type { Call } from "../../http/call.ts";
import { writeOrRefuse } from "../../http/execute.ts";
import { identifyAgain } from "../../http/identify.ts";
import { apiPrefix } from "../../http/target.ts";
import type { View } from "../../http/view.ts";
import { timestamp } from "../../platform/clock.ts";

export interface Context {
  call: Call;
  /** Committed data, or the open transaction inside `write`. */
  db: Db;
  viewer: Viewer;
  view: View;
  now: string;
  /** Enforces the `x-access` of the REST operation that gives the same data, or makes the same change. */
  allow(operation: OperationId, parents?: Parents): Promise<Viewer>;
  /** One transaction, in which the token is looked up again. */
  write<Result>(work: (context: Context) => Promise<Result>): Promise<Result>;
}

export function createContext(
  call: Call,
  viewer: Viewer,
  onCommit: () => void,
  db: Db = call.services.store.read,
): Context {
  const { caches, clock, dialect, store } = call.services;
  return {
    call,
    db,
    viewer,
    view: { api: call.web + apiPrefix, web: call.web, dialect, viewer, records: caches.records },
    now: timestamp(clock.now()),
    allow: (operation, parents = {}) =>
      authorize(db, viewer, accessTable[operation], parents, routes[operation].method !== "get"),
    async write(work) {
      const result = await writeOrRefuse(store, async (open) =>
        work(createContext(call, await identifyAgain(open, call, viewer), onCommit, open)),
      );
      onCommit();
      return result;
    },
  };
}

/** The row, or the one error for what is absent and what is hidden. Clients recognize it by its first words. */
export function resolved<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new NotFound(`Could not resolve to ${what}.`);
  return row;
}
