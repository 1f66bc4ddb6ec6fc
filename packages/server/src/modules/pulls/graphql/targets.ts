import type { GraphqlContext, Typed } from "../../../kernel/graphql/index.ts";
import { notAccessible } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import type { InRepo } from "../../repos/index.ts";
import type { Pull } from "../tables.ts";

export const byPullId = (input: { pullRequestId: string }, context: GraphqlContext): Promise<Typed<"PullRequest">> =>
  context.node(input.pullRequestId, "PullRequest");

/** The payload's part for a pull request that a use case has changed. */
export const changed = ({ repo }: InRepo<object>, pull: Pull): { pullRequest: InRepo<Pull> } => ({
  pullRequest: { ...pull, repo },
});

/** For git work before the transaction, which is done in the caller's name. */
export function acting<Context extends GraphqlContext>(context: Context): Context & { actor: Account } {
  const { actor } = context.viewer;
  if (!actor) throw notAccessible(context.viewer);
  return { ...context, actor };
}
