import type { RepoKey } from "../in-repos.ts";
import type { GraphqlContext } from "./context.ts";
import { groupBy, loader } from "./loaders.ts";

const textOf = ({ repoId, key }: RepoKey): string => `${repoId} ${key}`;

/** As `groupLoader`, for the rows of a commit's id or a ref's name. Select them with `hasRepoKey`. */
export function repoKeyLoader<Row extends RepoKey>(
  select: (context: GraphqlContext, keys: RepoKey[]) => Promise<Row[]>,
): (context: GraphqlContext, repo: { id: number }, key: string) => Promise<Row[]> {
  const load = loader(
    async (context, keys: RepoKey[]) => groupBy(keys.map(textOf), await select(context, keys), textOf),
    textOf,
  );
  return (context, repo, key) => load(context, { repoId: repo.id, key });
}
