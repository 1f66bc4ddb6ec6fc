import { nameKey } from "../../../kernel/db.ts";
import { NotFound } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { assertIssuesWritable } from "../guards.ts";
import { saveIssue } from "../save.ts";
import type { Issue, Label } from "../tables.ts";
import { ensureLabels } from "./labels.ts";
import { relabel } from "./links.ts";
import { labelsOn } from "./queries.ts";

// Each returns the labels that the issue then has.

async function changeLabels(
  tx: WriteContext,
  repo: Repo,
  issue: Issue,
  namesAfter: (names: string[]) => string[],
): Promise<Label[]> {
  assertIssuesWritable(repo, issue);
  const before = await labelsOn(tx.db, issue.id);
  const after = await ensureLabels(tx, repo.id, namesAfter(before.map(({ name }) => name)));
  await saveIssue(tx, repo, issue, { links: await relabel(tx.db, issue.id, before, after) });
  return after;
}

export const addLabels = (tx: WriteContext, repo: Repo, issue: Issue, names: string[]): Promise<Label[]> =>
  changeLabels(tx, repo, issue, (before) => [...before, ...names]);

export const setLabels = (tx: WriteContext, repo: Repo, issue: Issue, names: string[]): Promise<Label[]> =>
  changeLabels(tx, repo, issue, () => names);

export const removeLabel = (tx: WriteContext, repo: Repo, issue: Issue, name: string): Promise<Label[]> =>
  changeLabels(tx, repo, issue, (before) => {
    const after = before.filter((other) => nameKey(other) !== nameKey(name));
    if (after.length === before.length) throw new NotFound("Label does not exist");
    return after;
  });
