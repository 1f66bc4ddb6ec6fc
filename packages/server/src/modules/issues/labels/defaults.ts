import { type Db, stamps } from "../../../kernel/db.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";

const defaults = [
  ["bug", "d73a4a", "Something isn't working"],
  ["documentation", "0075ca", "Improvements or additions to documentation"],
  ["duplicate", "cfd3d7", "This issue or pull request already exists"],
  ["enhancement", "a2eeef", "New feature or request"],
  ["good first issue", "7057ff", "Good for newcomers"],
  ["help wanted", "008672", "Extra attention is needed"],
  ["invalid", "e4e669", "This doesn't seem right"],
  ["question", "d876e3", "Further information is requested"],
  ["wontfix", "ffffff", "This will not be worked on"],
] as const;

export const isDefaultLabel = (name: string): boolean => defaults.some(([known]) => known === name);

/** Gives a new repository GitHub's nine labels. One that imported issues have brought along keeps its spelling. */
export const addDefaultLabels = compileOnce((db: Db, { repoId, now }: { repoId: number; now: string }) =>
  db
    .insertInto("labels")
    .values(
      defaults.map(([name, color, description]) => ({
        repo_id: repoId,
        name,
        name_key: name,
        color,
        description,
        ...stamps(now),
      })),
    )
    .onConflict((conflict) =>
      conflict.columns(["repo_id", "name_key"]).doUpdateSet(({ ref }) => ({
        color: ref("excluded.color"),
        description: ref("excluded.description"),
      })),
    ),
);
