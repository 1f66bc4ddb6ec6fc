import type { AnyDb } from "../../platform/db/schema-builder.ts";
import { draftTargets } from "./draft-targets.ts";

const steps: ((db: AnyDb) => Promise<void>)[] = [
  // Apps

  // Repositories

  // Releases
  draftTargets,

  // Rules

  // Issues

  // Search
];

export async function tools(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
