import { sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";

const selectTotals = compileOnce((db: Db, { ownerId }: { ownerId: number }) =>
  db
    .selectFrom("gists")
    .select(sql<number>`coalesce(sum(is_public), 0)`.as("public"))
    .select(sql<number>`coalesce(sum(1 - is_public), 0)`.as("secret"))
    .where("owner_id", "=", ownerId),
);

export const gistTotals = async (db: Db, ownerId: number): Promise<{ public: number; secret: number }> =>
  (await selectTotals(db, { ownerId }))[0] ?? { public: 0, secret: 0 };
