import * as z from "zod";
import { relationActions } from "../../issues/index.ts";
import type { ItemDetails, ItemName } from "../../timeline/index.ts";
import { login, optionalText, positive, sha, text, time } from "../format-parts.ts";
import { issueTypeColor } from "../issue-types.ts";
import { lockReason, stateReason } from "./issue-format.ts";

const events = [
  "commented",
  "committed",
  "reviewed",
  "cross-referenced",
  "labeled",
  "unlabeled",
  "assigned",
  "unassigned",
  "milestoned",
  "demilestoned",
  "renamed",
  "locked",
  "unlocked",
  "closed",
  "reopened",
  "mentioned",
  "subscribed",
  "referenced",
  "comment_deleted",
  "pinned",
  "unpinned",
  "transferred",
  ...relationActions,
  "issue_type_added",
  "issue_type_changed",
  "issue_type_removed",
  "merged",
  "head_ref_deleted",
  "head_ref_restored",
  "head_ref_force_pushed",
  "base_ref_changed",
  "automatic_base_change_succeeded",
  "convert_to_draft",
  "ready_for_review",
  "review_requested",
  "review_request_removed",
  "review_dismissed",
  "auto_merge_enabled",
  "auto_squash_enabled",
  "auto_rebase_enabled",
  "auto_merge_disabled",
] as const satisfies ItemName[];

const issueType = z.object({ name: text, color: issueTypeColor });

const details = z
  .object({
    label: z.object({ name: z.string(), color: text }),
    milestone: z.object({ title: text }),
    issue_type: issueType,
    prev_issue_type: issueType,
    rename: z.object({ from: text, to: text }),
    lock_reason: lockReason,
    state_reason: stateReason,
    dismissal: z.object({ state: text, message: optionalText, commit: sha.nullable() }),
    from: text,
    to: text,
    reason: text,
  } satisfies Record<keyof ItemDetails, z.ZodType>)
  .partial();

export const timelineItemSchema = z.object({
  issue: positive,
  event: z.enum(events),
  actor: login,
  via_app: optionalText,
  /** Who was assigned or asked for a review. A team is named by its slug. */
  user: login,
  team: optionalText,
  comment: positive.nullable(),
  review: positive.nullable(),
  /** What named or closed the issue: an issue or, without a number, the commit of another repository. */
  source: z.object({ repository: text, number: positive.nullable() }).nullable(),
  commit_sha: sha.nullable(),
  details: details.nullable(),
  created_at: time,
});
