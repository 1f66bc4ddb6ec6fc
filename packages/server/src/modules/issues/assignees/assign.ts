import { nameKey } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { accountsById } from "../../accounts/index.ts";
import type { Repo } from "../../repos/index.ts";
import { assertIssuesWritable } from "../guards.ts";
import { replaceLinks } from "../links.ts";
import { saveIssue } from "../save.ts";
import type { Issue } from "../tables.ts";
import { idsOf, reassign } from "./links.ts";
import { assigneesOn, selectAssignable } from "./queries.ts";

/** Skips those who cannot be assigned. */
export async function assignUsers(tx: WriteContext, repo: Repo, issue: Issue, logins: string[]): Promise<Issue> {
  const { db } = tx;
  assertIssuesWritable(repo, issue);
  const before = await assigneesOn(db, issue.id);
  const added = idsOf(await selectAssignable(db, repo, { logins, issueId: issue.id }).execute());
  return saveIssue(tx, repo, issue, {
    links: await reassign(db, issue.id, before, [...new Set([...before, ...added])]),
  });
}

export async function unassignUsers(tx: WriteContext, repo: Repo, issue: Issue, logins: string[]): Promise<Issue> {
  const { db } = tx;
  assertIssuesWritable(repo, issue);
  const before = await assigneesOn(db, issue.id);
  const keys = logins.map(nameKey);
  const kept = [...(await accountsById(db, before)).values()].filter(({ login }) => !keys.includes(nameKey(login)));
  return saveIssue(tx, repo, issue, { links: await reassign(db, issue.id, before, idsOf(kept)) });
}

/** Refuses anyone who cannot be assigned. */
export async function replaceAssignees(tx: WriteContext, repo: Repo, issue: Issue, logins: string[]): Promise<Issue> {
  assertIssuesWritable(repo, issue);
  return saveIssue(tx, repo, issue, {
    links: await replaceLinks(tx, repo, { id: issue.id, isNew: false }, { assignees: logins }),
  });
}
