import { saveAdvisory } from "../domain/advisories/save.ts";
import type { Place } from "./walk.ts";

export async function seedAdvisory(record: unknown, { db }: Place): Promise<void> {
  const { readOsv } = await import("../domain/advisories/osv.ts");
  await saveAdvisory(db, readOsv(record));
}
