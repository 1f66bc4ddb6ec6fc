import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { missing } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { repoRole } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { assigneeIdsOf, maxAssignees, reassign } from "./assignees/links.ts";
import { assigneesOn, selectAssignable } from "./assignees/queries.ts";
import { type LinkChanges, noLinkChanges } from "./events.ts";
import type { IssueKind } from "./guards.ts";
import { ensureLabels } from "./labels/labels.ts";
import { namesOf, relabel } from "./labels/links.ts";
import { labelsOn, selectLabelsNamed } from "./labels/queries.ts";
import { milestoneNamed } from "./milestones/queries.ts";
import type { IssueType } from "./tables.ts";
import { findIssueType } from "./types/queries.ts";

// The labels, assignees, milestone and type that come with a new or edited issue. As on GitHub, they are ignored
// without triage access.

/** The value of `milestone_id`, or undefined to leave it. */
export async function milestoneIdOf(
  db: Db,
  repo: Repo,
  { milestone }: Schemas["IssueInput"],
): Promise<number | null | undefined> {
  if (milestone === undefined || repo.role < repoRole.triage) return undefined;
  if (milestone === null || milestone === "") return null;
  return (await milestoneNamed(db, repo.id, milestone)).id;
}

/** Null for none, or undefined to leave it. */
export async function typeOf(
  db: Db,
  repo: Repo,
  { is_pull }: IssueKind,
  { type: name }: Schemas["IssueInput"],
): Promise<IssueType | null | undefined> {
  if (name === undefined || is_pull || repo.owner_type !== "Organization" || repo.role < repoRole.triage)
    return undefined;
  if (!name) return null;
  const type = await findIssueType(db, repo.owner_id, name);
  if (!type?.is_enabled) throw missing("type", `enabled issue type "${name}"`);
  return type;
}

export async function replaceLinks(
  tx: WriteContext,
  repo: Repo,
  { id, isNew }: { id: number; isNew: boolean },
  { labels, assignee, assignees }: Schemas["IssueInput"],
): Promise<LinkChanges> {
  const { db } = tx;
  const changes = { ...noLinkChanges };
  if (repo.role < repoRole.triage) return changes;
  if (labels) {
    const after = await ensureLabels(tx, repo.id, namesOf(labels));
    Object.assign(changes, await relabel(db, id, isNew ? [] : await labelsOn(db, id), after));
  }
  if (assignees || assignee !== undefined) {
    const after = await assigneeIdsOf(db, repo, assignees ?? (assignee ? [assignee] : []), id);
    Object.assign(changes, await reassign(db, id, isNew ? [] : await assigneesOn(db, id), after));
  }
  return changes;
}

/** `replaceLinks` for a new issue. A template's labels and assignees need no role, and those that do not exist are skipped. */
export async function linkFromTemplate(
  tx: WriteContext,
  repo: Repo,
  id: number,
  input: Schemas["IssueInput"],
  template: { labels: string[]; assignees: string[] },
): Promise<LinkChanges> {
  const labels = await selectLabelsNamed(tx.db, repo.id, template.labels).execute();
  const users = await selectAssignable(tx.db, repo, { logins: template.assignees }).limit(maxAssignees).execute();
  const own = repo.role < repoRole.triage ? {} : input;
  return replaceLinks(
    tx,
    { ...repo, role: repoRole.triage },
    { id, isNew: true },
    {
      labels: [...(own.labels ?? []), ...labels.map(({ name }) => name)],
      assignees: [...(own.assignees ?? []), ...users.map(({ login }) => login)],
    },
  );
}
