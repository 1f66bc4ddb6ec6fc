import { nameKey } from "../../kernel/db.ts";
import type { JobHandler } from "../../kernel/job-runner.ts";
import { enqueueJob } from "../../kernel/jobs.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { type Account, assertLoginFree, changeAccount, findAccount, normalizeLogin } from "../accounts/index.ts";
import { followOwnerRename } from "../repos/index.ts";
import { assertIsUser } from "./guards.ts";

declare module "../../kernel/jobs.ts" {
  interface JobPayloads {
    "rename-user": { user_id: number };
  }
}

/** Reserves the new login, and leaves the rename itself to a job. */
export async function queueRename({ db, now }: WriteContext, user: Account, asked: string): Promise<void> {
  assertIsUser(user);
  const login = normalizeLogin(asked);
  await assertLoginFree(db, login, user.id);
  const names = { login, login_key: nameKey(login) };
  await db
    .insertInto("pending_renames")
    .values({ user_id: user.id, ...names })
    .onConflict((conflict) => conflict.column("user_id").doUpdateSet(names))
    .execute();
  await enqueueJob(db, "rename-user", { user_id: user.id }, now);
}

export const runRename: JobHandler<"rename-user"> = ({ user_id }, { write, logger }) =>
  write(async (tx) => {
    const { db, now } = tx;
    const user = await findAccount(db, user_id);
    const names = await db
      .deleteFrom("pending_renames")
      .where("user_id", "=", user_id)
      .returning(["login", "login_key"])
      .executeTakeFirst();
    // The user was deleted, or an earlier job did the work.
    if (!user || !names) return;
    const holder = await findAccount(db, names.login);
    if (holder && holder.id !== user.id) {
      // Throwing would retry the job for ever.
      logger.warn("a rename was dropped, as the login is taken", { user_id, login: names.login });
      return;
    }
    await followOwnerRename(db, user, now);
    await changeAccount(tx, user.id, { ...names, was_renamed: 1 });
  });
