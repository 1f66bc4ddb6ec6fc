import { Forbidden, Invalid, Refusal } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { archivedRefusal, holdsLevel, notAccessible, repoRole, type Viewer } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import { fullName, optionsOf, type Repo } from "../repos/index.ts";
import { assertMayInteract } from "./interaction-limits/limits.ts";
import type { Issue } from "./tables.ts";

/** An issue or a pull request. */
export type IssueKind = Pick<Issue, "is_pull">;
export type Level = "read" | "write";

const plainIssue: IssueKind = { is_pull: 0 };
const pullRequest: IssueKind = { is_pull: 1 };

const isEnabled = (repo: Repo, { is_pull }: IssueKind): boolean => is_pull === 1 || optionsOf(repo).has_issues;

/** Pull requests work whatever `has_issues` says. */
export function assertIssuesEnabled(repo: Repo, kind = plainIssue): void {
  if (!isEnabled(repo, kind)) throw new Refusal(410, "Issues are disabled for this repo");
}

/** `x-access` allows writes that need only read access, such as a star, on an archived repository. */
export function assertIssuesWritable(repo: Repo, kind = plainIssue): void {
  assertIssuesEnabled(repo, kind);
  if (repo.archived) throw archivedRefusal();
}

/** Whether the token has the permission for this kind, Issues or Pull requests. Scopes open both. */
export const holdsPermissionFor = ({ permissions }: Viewer, { is_pull }: IssueKind, level: Level): boolean =>
  permissions === null || holdsLevel(permissions, is_pull ? "pull_requests" : "issues", level);

const tokenOpens = (viewer: Viewer, repo: Repo, kind: IssueKind, level: Level): boolean =>
  (level === "read" && !repo.private) || holdsPermissionFor(viewer, kind, level);

/** Completes an `x-access` that takes either Issues or Pull requests, once the kind is known. */
export function assertIssueAccess(viewer: Viewer, repo: Repo, kind: IssueKind, level: Level): void {
  if (!tokenOpens(viewer, repo, kind, level)) throw notAccessible(viewer);
  if (level === "write") assertIssuesWritable(repo, kind);
  else assertIssuesEnabled(repo, kind);
}

/** The values of `is_pull` that a list may show this caller. `ofKinds` makes a condition of them. */
export const readableKinds = (viewer: Viewer, repo: Repo): Issue["is_pull"][] =>
  [plainIssue, pullRequest]
    .filter((kind) => isEnabled(repo, kind) && tokenOpens(viewer, repo, kind, "read"))
    .map(({ is_pull }) => is_pull);

/** The values of `is_pull` that the token may read in a private repository. */
export const permittedKinds = (viewer: Viewer): Issue["is_pull"][] =>
  [plainIssue, pullRequest].filter((kind) => holdsPermissionFor(viewer, kind, "read")).map(({ is_pull }) => is_pull);

export const isLockedFor = (repo: Repo, issue: Issue): boolean => issue.locked === 1 && repo.role < repoRole.write;

/** Call it before saving a comment, review or reaction: it checks `has_issues`, archiving, the lock and interaction limits. */
export async function assertMayConverse(tx: WriteContext<Account>, repo: Repo, issue: Issue): Promise<void> {
  assertIssuesWritable(repo, issue);
  if (isLockedFor(repo, issue)) throw new Forbidden("Unable to create comment because issue is locked.");
  await assertMayInteract(tx, repo);
}

export function assertWriteRole(repo: Repo, purpose: string): void {
  if (repo.role < repoRole.write) throw new Forbidden(`Must have push access to ${fullName(repo)} to ${purpose}.`);
}

export function assertTriageRole(repo: Repo, purpose: string): void {
  if (repo.role < repoRole.triage) throw new Forbidden(`Must have triage access to ${fullName(repo)} to ${purpose}.`);
}

export function nonBlank(text: string, field: string): string {
  if (text.trim() === "") throw new Invalid({ field, code: "missing_field", message: `${field} cannot be blank.` });
  return text;
}
