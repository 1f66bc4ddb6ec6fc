import { type DatabaseConnection, type Dialect, type Driver, Kysely, PostgresAdapter } from "kysely";

export const isPostgres = <Tables>(db: Kysely<Tables>): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

const unsupported = (what: string) => (): never => {
  throw new Error(what);
};

/** Unlike the stock dialects it holds no lock and opens no transaction, as the store decides who may run what. */
export function kyselyOn<Tables>(
  executeQuery: DatabaseConnection["executeQuery"],
  dialect: Omit<Dialect, "createDriver">,
): Kysely<Tables> {
  const connection = { executeQuery, streamQuery: unsupported("Read large results in pages.") };
  const noTransactions = unsupported("Transactions come from store.write().");
  const driver: Driver = {
    init: async () => {},
    destroy: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: noTransactions,
    commitTransaction: noTransactions,
    rollbackTransaction: noTransactions,
  };
  return new Kysely<Tables>({ dialect: { ...dialect, createDriver: () => driver } });
}
