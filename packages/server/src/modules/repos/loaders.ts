import { type Loader, type NodeType, nodeType, rowLoader } from "../../kernel/graphql/index.ts";
import { type Repo, selectRepos } from "./lookup.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Repository: Repo;
  }
}

/** The source of whatever belongs to a repository. Access is checked on its `repo`. */
export type InRepo<Row> = Row & { repo: Repo };

/** Only a repository that the caller may see, with the caller's role. */
export const loadRepo = rowLoader<Repo>(({ db, viewer }, ids) =>
  selectRepos(db, viewer.visibility).where("repos.id", "in", ids).execute(),
);

/** The node type whose ids are `nodeId(prefix, repo.id, row.id)`. */
export const nodeInRepo = <Row extends { repo_id: number }>(
  prefix: string,
  load: Loader<number, Row | undefined>,
): NodeType<InRepo<Row>> =>
  nodeType(prefix, ["number", "number"], async (context, repoId, id) => {
    const repo = await loadRepo(context, repoId);
    const row = repo && (await load(context, id));
    return repo && row?.repo_id === repoId ? { ...row, repo } : undefined;
  });
