import { changeRepo, type RepoRow, securityChanges } from "../../modules/repos/index.ts";
import { startSecretScans } from "../../modules/security/index.ts";
import type { SeedCursor } from "./cursor.ts";

const keys = ["secret_scanning", "secret_scanning_push_protection"] as const;

/** The seeded commits are not refused. They are scanned once the server runs. */
export async function seedSecretScanning(
  entry: Partial<Record<(typeof keys)[number], boolean>>,
  repo: RepoRow,
  { db, tx, now }: SeedCursor,
): Promise<void> {
  const asked = keys.flatMap((key) =>
    entry[key] === undefined ? [] : [[key, { status: entry[key] ? "enabled" : "disabled" }]],
  );
  const { id } = repo;
  const changes = await securityChanges(db, repo, Object.fromEntries(asked));
  if (asked.length > 0) await changeRepo(db, id, changes, now);
  await startSecretScans(tx, [{ id, ...changes }]);
}
