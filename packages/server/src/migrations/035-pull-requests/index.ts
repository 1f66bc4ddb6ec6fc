import type { AnyDb } from "../../platform/db/schema-builder.ts";
import { autoMerge } from "./auto-merge.ts";
import { checks } from "./checks.ts";
import { commitComments, editableComments } from "./comments.ts";
import { milestonesAndLocks, numberCounters } from "./issues.ts";
import { labels } from "./labels.ts";
import { protectionIds } from "./protection-ids.ts";
import { pulls } from "./pulls.ts";
import { authorship, reactions } from "./reactions.ts";
import { releases } from "./releases.ts";
import { repositoryRulesets } from "./repository-rulesets.ts";
import { notificationSubjects, reviewRequests } from "./review-requests.ts";
import { reviews } from "./reviews.ts";
import { signingKey } from "./signing-key.ts";
import { timeline } from "./timeline.ts";

/** In the order of their foreign keys. */
const steps: ((db: AnyDb) => Promise<void>)[] = [
  numberCounters,
  milestonesAndLocks,
  labels,
  reactions,
  authorship,
  editableComments,
  commitComments,
  repositoryRulesets,
  protectionIds,
  signingKey,
  checks,
  releases,
  pulls,
  autoMerge,
  reviews,
  reviewRequests,
  notificationSubjects,
  timeline,
];

export async function pullRequests(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
