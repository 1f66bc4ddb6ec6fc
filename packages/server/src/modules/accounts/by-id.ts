import type { Db } from "../../kernel/db.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import { compileForIds } from "../../platform/db/compiled-query.ts";
import { type AccountRef, accountRefColumns, findAccount } from "./accounts.ts";

const refOf = ({ id, login, type, site_admin }: AccountRef): AccountRef => ({ id, login, type, site_admin });

const selectRefs = compileForIds((db: Db, ids) =>
  db.selectFrom("accounts").select(accountRefColumns).where(isLiveAccount()).where("id", "in", ids),
);

export async function accountsById(db: Db, ids: (number | null)[]): Promise<Map<number | null, AccountRef>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  if (wanted.length <= 1) {
    const only = wanted[0] === undefined ? undefined : await findAccount(db, wanted[0]);
    return new Map(only && [[only.id, refOf(only)]]);
  }
  const rows = await selectRefs(db, wanted);
  return new Map(rows.map((row) => [row.id, row]));
}
