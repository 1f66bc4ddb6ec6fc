import type { Generated, Selectable } from "kysely";
import { compileOnce } from "../platform/compiled-query.ts";
import { type Db, type Flag, nameKey, type Timestamped } from "./db.ts";
import type { Repo } from "./repositories/lookup.ts";

interface EnvironmentsTable extends Timestamped {
  repo_id: number;
  name: string;
  name_key: string;
  /** In minutes. */
  wait_timer: Generated<number>;
  prevent_self_review: Generated<Flag>;
  can_admins_bypass: Flag;
  /** Null lets every branch deploy. */
  branch_policy: "protected" | "custom" | null;
}

declare module "./db.ts" {
  interface Tables {
    environments: EnvironmentsTable;
  }
}

export type Environment = Selectable<EnvironmentsTable>;

const byName = compileOnce((db: Db, { repoId, key }: { repoId: number; key: string }) =>
  db.selectFrom("environments").selectAll().where("repo_id", "=", repoId).where("name_key", "=", key),
);

/** An environment is found only through its repository. */
export async function findEnvironment(db: Db, repo: Repo, name: string): Promise<Environment | undefined> {
  return (await byName(db, { repoId: repo.id, key: nameKey(name) }))[0];
}
