import { type Db, nameKey } from "../../../kernel/db.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { type CodeOwners, type Fault, limits, wordsOf } from "./parse.ts";
import { isTeamName, type OwnedRepo, resolveOwners } from "./resolve.ts";

/** One sentence for every cause, so that it does not tell whether a secret team exists. */
const adviceOn = (owner: string): string =>
  isTeamName(owner)
    ? `make sure the team ${owner} exists, is publicly visible, and has write access to the repository`
    : `make sure ${owner} exists and has write access to the repository`;

/** The faults of syntax, and the owners who cannot own code here, in the order of the file. */
export async function faultsOf(db: Db, repo: OwnedRepo, file: CodeOwners): Promise<Fault[]> {
  const { users, teams } = await resolveOwners(db, repo, file.owners);
  const isKnown = (name: string): boolean => users.has(name) || teams.has(name);
  const unknown: Fault[] = [];
  for (const { line, source, owners } of file.rules) {
    if (unknown.length >= limits.faults) break;
    await yieldIfDue();
    if (owners.every(isKnown)) continue;
    for (const { text, column } of wordsOf(source).slice(1)) {
      if (!isKnown(nameKey(text)))
        unknown.push({ kind: "Unknown owner", line, column, source, suggestion: adviceOn(text) });
    }
  }
  return [...file.faults, ...unknown].sort((a, b) => a.line - b.line).slice(0, limits.faults);
}
