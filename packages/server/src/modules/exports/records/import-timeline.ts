import type * as z from "zod";
import { UserError } from "../../../platform/user-error.ts";
import { aboutOtherIssue, addItems } from "../../timeline/index.ts";
import { appId, linked, type RepoImport, teamId } from "./repo-import.ts";
import type { timelineItemSchema } from "./timeline-format.ts";

export async function importTimelineItem(
  target: RepoImport,
  record: z.infer<typeof timelineItemSchema>,
): Promise<void> {
  const { db, repo, people, report } = target;
  const { issue, actor, via_app, user, team, comment, review, source, details, ...columns } = record;
  if (target.skippedPulls.has(issue)) return;
  const origin = source && target.archived.get(source.repository);
  if (origin === undefined) throw new UserError(`It names "${source?.repository}", which is not in the archive.`);
  const number = source?.number;
  const source_issue_id = origin && number && !origin.skippedPulls.has(number) ? linked(origin, "issue", number) : null;
  if (aboutOtherIssue.includes(record.event) && source_issue_id === null) return;
  const review_id = review && linked(target, "review", review);
  // It was submitted while the export ran, and came as a pending one.
  const pending = db.selectFrom("reviews").select("id").where("state", "=", "PENDING");
  if (review_id && (await pending.where("id", "=", review_id).executeTakeFirst())) return;
  const team_id = team === null ? null : await teamId(target, team);
  if (team !== null && team_id === null) return report.add(repo, "Events of teams that this server lacks", [team]);
  await addItems(db, [
    {
      ...columns,
      repo_id: repo.id,
      issue_id: linked(target, "issue", issue),
      actor_id: await people.authorId(actor),
      via_app_id: await appId(target, via_app),
      user_id: await people.authorId(user),
      team_id,
      comment_id: comment && linked(target, "comment", comment),
      review_id,
      source_issue_id,
      source_repo_id: origin && !number ? origin.repo.id : null,
      details: details ?? undefined,
    },
  ]);
}
