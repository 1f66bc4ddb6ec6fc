import type { AnyDb } from "../../platform/db/schema-builder.ts";
import { alertCounters } from "./alert-counters.ts";
import { codeScanning } from "./code-scanning.ts";
import { customProperties, tokenApprovalTimes } from "./custom-properties.ts";
import { dependencies } from "./dependencies.ts";
import { gists } from "./gists.ts";
import { hookCredentials } from "./hook-credentials.ts";
import { issueRelations } from "./issue-relations.ts";
import { people } from "./people.ts";
import { repoAdvisories } from "./repo-advisories.ts";
import { secretScanning } from "./secret-scanning.ts";

const steps: ((db: AnyDb) => Promise<void>)[] = [
  alertCounters,
  codeScanning,
  repoAdvisories,
  issueRelations,
  dependencies,
  people,
  customProperties,
  tokenApprovalTimes,
  gists,
  secretScanning,
  hookCredentials,
];

export async function securityAndPeople(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
