import { found } from "../../../kernel/errors.ts";
import { type GraphqlContext, loader, rowLoader } from "../../../kernel/graphql/index.ts";
import { type InRepo, loadRepo, type Repo } from "../../repos/index.ts";
import { MergeJudge } from "../merging/state.ts";
import { selectPulls } from "../store.ts";
import type { Pull } from "../tables.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    PullRequest: InRepo<Pull>;
  }
}

export const loadPull = rowLoader(({ db }, ids) => selectPulls(db).where("issues.id", "in", ids).execute());

/** That of a record which the caller has reached, such as a review. */
export const parentPull = async (
  context: GraphqlContext,
  { issue_id, repo }: InRepo<{ issue_id: number }>,
): Promise<InRepo<Pull>> => ({ ...found(await loadPull(context, issue_id)), repo });

/** For a row from a query that has checked visibility. */
export const withRepo = async <Row extends { repo_id: number }>(
  context: GraphqlContext,
  row: Row,
): Promise<InRepo<Row>> => ({ ...row, repo: found(await loadRepo(context, row.repo_id)) });

/** A loader whose `read` runs once for each repository, and gives the function that answers for one key. */
export function loaderByRepo<Key extends { repo: Repo }, Value>(
  read: (context: GraphqlContext, repo: Repo, keys: Key[]) => Promise<(key: Key) => Value>,
  nameOf: (key: Key) => string | number,
): (context: GraphqlContext, key: Key) => Promise<Value> {
  return loader(
    async (context, keys: Key[]) => {
      const answers = new Map<number, (key: Key) => Value>();
      for (const { repo } of keys) {
        const own = (key: Key): boolean => key.repo.id === repo.id;
        if (!answers.has(repo.id)) answers.set(repo.id, await read(context, repo, keys.filter(own)));
      }
      return keys.map((key) => found(answers.get(key.repo.id))(key));
    },
    (key) => `${key.repo.id} ${nameOf(key)}`,
  );
}

/** Asks a judge that the pull requests of a list share. */
export const judged = <Value>(ask: (judge: MergeJudge, pull: Pull) => Promise<Value>) =>
  loaderByRepo<InRepo<Pull>, Value>(
    async ({ db, viewer, now }, repo, pulls) => {
      const judge = new MergeJudge({ db, repo, actor: viewer.actor, now }, pulls);
      const answers = new Map<number, Value>();
      for (const pull of pulls) answers.set(pull.id, await ask(judge, pull));
      return ({ id }) => answers.get(id) as Value;
    },
    ({ id }) => id,
  );
