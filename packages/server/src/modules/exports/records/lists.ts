import type * as z from "zod";
import { listEntries } from "../json-entries.ts";
import type { TarEntry } from "../tarball.ts";
import { advisoryPages, advisorySchema, importAdvisory } from "./advisories.ts";
import { autolinkPages, autolinkSchema, importAutolink } from "./autolinks.ts";
import * as scans from "./code-scanning.ts";
import * as dependencies from "./dependencies.ts";
import {
  commentPages,
  commitCommentPages,
  contributorPages,
  issuePages,
  labelPages,
  milestonePages,
  statusPages,
} from "./export-issues.ts";
import { branchPusherPages } from "./export-pulls.ts";
import { lockedTagPages, releasePages } from "./export-releases.ts";
import { reviewCommentPages, reviewPages, threadPages } from "./export-reviews.ts";
import { timelinePages } from "./export-timeline.ts";
import {
  importComment,
  importCommitComment,
  importContributor,
  importIssue,
  importLabel,
  importMilestone,
  importStatus,
} from "./import-issues.ts";
import { importBranchPusher } from "./import-pulls.ts";
import { importRelease } from "./import-releases.ts";
import { importReview, importReviewComment, importThread } from "./import-reviews.ts";
import { importTimelineItem } from "./import-timeline.ts";
import {
  commentSchema,
  commitCommentSchema,
  contributorSchema,
  issueSchema,
  labelSchema,
  milestoneSchema,
  statusSchema,
} from "./issue-format.ts";
import * as places from "./issue-places.ts";
import { importRelation, relationPages, relationSchema } from "./issue-relations.ts";
import { branchPusherSchema, reviewCommentSchema, reviewSchema, threadSchema } from "./pull-format.ts";
import { lockedTagSchema, releaseSchema } from "./release-format.ts";
import type { RepoExport } from "./repo-export.ts";
import type { RepoImport } from "./repo-import.ts";
import { importSecretResolution, secretResolutionPages, secretResolutionSchema } from "./secret-resolutions.ts";
import { timelineItemSchema } from "./timeline-format.ts";

/** One kind of record, in the files `metadata/REPO/NAME-N.json`. */
export interface List<Schema extends z.ZodType = z.ZodType> {
  name: string;
  schema: Schema;
  pages(source: RepoExport): AsyncIterable<object[]>;
  restore(target: RepoImport, record: z.output<Schema>): unknown;
}

const list = <Schema extends z.ZodType>(
  name: string,
  schema: Schema,
  pages: List<Schema>["pages"],
  restore: List<Schema>["restore"],
): List => ({ name, schema, pages, restore });

/** Each comes after those that its records name. */
export const lists: List[] = [
  list("labels", labelSchema, labelPages, importLabel),
  list("milestones", milestoneSchema, milestonePages, importMilestone),
  list("issues", issueSchema, issuePages, importIssue),
  list("comments", commentSchema, commentPages, importComment),
  list("deleted-issues", places.deletedIssueSchema, places.deletedIssuePages, places.importDeletedIssue),
  list("pinned-issues", places.pinnedIssueSchema, places.pinnedIssuePages, places.importPinnedIssue),
  list("linked-branches", places.linkedBranchSchema, places.linkedBranchPages, places.importLinkedBranch),
  list("reviews", reviewSchema, reviewPages, importReview),
  list("review-threads", threadSchema, threadPages, importThread),
  list("review-comments", reviewCommentSchema, reviewCommentPages, importReviewComment),
  list("branch-pushers", branchPusherSchema, branchPusherPages, importBranchPusher),
  list("commit-comments", commitCommentSchema, commitCommentPages, importCommitComment),
  list("statuses", statusSchema, statusPages, importStatus),
  list("contributors", contributorSchema, contributorPages, importContributor),
  list("autolinks", autolinkSchema, autolinkPages, importAutolink),
  list("advisories", advisorySchema, advisoryPages, importAdvisory),
  list("dependency-snapshots", dependencies.snapshotSchema, dependencies.snapshotPages, dependencies.importSnapshot),
  list("dependency-alerts", dependencies.alertSchema, dependencies.alertPages, dependencies.importAlert),
  list("scan-analyses", scans.analysisSchema, scans.analysisPages, scans.importAnalysis),
  list("scan-rules", scans.scanRuleSchema, scans.scanRulePages, scans.importScanRule),
  list("scan-alerts", scans.scanAlertSchema, scans.scanAlertPages, scans.importScanAlert),
  list("scan-results", scans.scanResultSchema, scans.scanResultPages, scans.importScanResult),
  list("secret-resolutions", secretResolutionSchema, secretResolutionPages, importSecretResolution),
  list("releases", releaseSchema, releasePages, importRelease),
  list("locked-tags", lockedTagSchema, lockedTagPages, ({ lockedTags }, { tag }) => lockedTags.add(tag)),
];

/** These name issues of other repositories too, so they follow the lists of them all. */
export const lateLists: List[] = [
  list("sub-issues", relationSchema, relationPages("sub_issue"), importRelation("sub_issue")),
  list("dependencies", relationSchema, relationPages("blocked_by"), importRelation("blocked_by")),
  list("timeline", timelineItemSchema, timelinePages, importTimelineItem),
];

export async function* recordEntries(source: RepoExport, which: List[]): AsyncGenerator<TarEntry> {
  for (const { name, pages } of which) yield* listEntries(`metadata/${source.repo.name}`, { [name]: pages(source) });
}
