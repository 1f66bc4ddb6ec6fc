import { repoNamed } from "../../modules/repos/index.ts";
import { declareDependencies } from "../../modules/security/index.ts";
import type { SeedCursor } from "./cursor.ts";
import type { Repository } from "./repositories.ts";

export async function seedDependencies({ full_name, dependencies }: Repository, cursor: SeedCursor): Promise<void> {
  if (Object.keys(dependencies).length === 0) return;
  const { id } = await repoNamed(cursor.db, full_name, "full_name");
  await cursor.at(["dependencies"], ({ tx }) => declareDependencies(tx, id, dependencies));
}
