import type { AnyDb } from "../../platform/db/schema-builder.ts";
import { apps } from "./apps.ts";
import { archiveTimes } from "./archive-times.ts";
import { draftTargets, releaseTags } from "./draft-targets.ts";
import { issuePlaces } from "./issues.ts";
import { renamedAccounts } from "./renamed-accounts.ts";
import { autolinks, repoInvitations, sshSigningKeys } from "./repositories.ts";
import { searchIndexes } from "./search.ts";

const steps: ((db: AnyDb) => Promise<void>)[] = [
  renamedAccounts,
  apps,
  repoInvitations,
  autolinks,
  sshSigningKeys,
  archiveTimes,
  draftTargets,
  releaseTags,
  issuePlaces,
  searchIndexes,
];

export async function tools(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
