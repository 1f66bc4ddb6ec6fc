import type { Schemas } from "@forgeline/contract";
import { Forbidden, Invalid } from "../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import { repoRole, type Visibility } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import type { Repo } from "../repos/index.ts";
import type { CloseCause } from "./events.ts";
import { assertIssuesWritable, nonBlank } from "./guards.ts";
import { assertMayInteract } from "./interaction-limits/limits.ts";
import { milestoneIdOf, replaceLinks, typeOf } from "./links.ts";
import { saveIssue } from "./save.ts";
import { stateColumns } from "./state.ts";
import type { Issue } from "./tables.ts";

export function assertMayEdit(
  actor: Actor,
  repo: Repo,
  issue: Issue,
  { title, body, state }: Schemas["IssueChanges"],
): void {
  const edits = (title !== undefined && title !== issue.title) || (body !== undefined && (body || null) !== issue.body);
  const reopens = state === "open" && issue.state !== "open";
  if (issue.locked && ((edits && repo.role < repoRole.write) || (reopens && repo.role < repoRole.triage)))
    throw new Forbidden("Unable to change issue because it is locked.");
  if (issue.author_id === actor.id) return;
  if (repo.role < repoRole.triage) throw new Forbidden("Must be the author or have triage access to repository");
  if (edits && repo.role < repoRole.write) throw new Forbidden("Must be the author or have push access to repository");
}

export async function editIssue(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  before: Issue,
  changes: Schemas["IssueChanges"],
  cause: Pick<CloseCause, "duplicateOfId"> = {},
): Promise<Issue> {
  assertIssuesWritable(repo, before);
  if (changes.title !== undefined || changes.body !== undefined) await assertMayInteract(tx, repo);
  assertMayEdit(tx.actor, repo, before, changes);
  if (cause.duplicateOfId !== undefined && (cause.duplicateOfId === before.id || changes.state_reason !== "duplicate"))
    throw new Invalid({
      field: "duplicateIssueId",
      message: "A duplicate needs the reason DUPLICATE, and another issue.",
    });

  const type = await typeOf(tx.db, repo, before, changes);
  const columns = {
    title: nonBlank(changes.title ?? before.title, "title"),
    body: changes.body === "" ? null : changes.body,
    milestone_id: await milestoneIdOf(tx.db, repo, changes),
    type_id: type === null ? null : type?.id,
    ...stateColumns(tx, before, changes),
  };
  const links = await replaceLinks(tx, repo, { id: before.id, isNew: false }, changes);
  return saveIssue(tx, repo, before, { columns, links, visibility, cause });
}
