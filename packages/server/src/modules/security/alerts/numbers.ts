import type { Db } from "../../../kernel/db.ts";

export type AlertKind = "code_scanning" | "dependency_bot" | "secret_scanning";

declare module "../../../kernel/db.ts" {
  interface Tables {
    /** Each kind of alert is numbered apart. The counter keeps the number of a deleted alert from being used again. */
    alert_counters: { repo_id: number; kind: AlertKind; last_number: number };
  }
}

/** Takes `count` numbers in a row, and returns the first. */
export async function takeAlertNumbers(db: Db, repoId: number, kind: AlertKind, count = 1): Promise<number> {
  const { last_number } = await db
    .insertInto("alert_counters")
    .values({ repo_id: repoId, kind, last_number: count })
    .onConflict((conflict) =>
      conflict
        .columns(["repo_id", "kind"])
        .doUpdateSet((eb) => ({ last_number: eb("alert_counters.last_number", "+", count) })),
    )
    .returning("last_number")
    .executeTakeFirstOrThrow();
  return last_number - count + 1;
}
