import { logRange } from "../../../git/engine/log.ts";
import { aheadBehind } from "../../../git/engine/merge-base.ts";
import { requireRecentGit } from "../../../git/program/version.ts";
import { type Workspace, withWorkspace } from "../../../git/program/workspace.ts";
import { NotFound } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  type Nodes,
  nodeType,
  type Resolvers,
  resolved,
  sliceConnection,
  upper,
  windowOf,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { loadRepo } from "../../repos/index.ts";
import { comparisonStatus } from "../compare/presenters.ts";
import { findSide } from "../compare/sides.ts";
import { slowRead } from "./reads.ts";
import { asObject, loadFacts, loadRefTarget, type ObjectSource, wholeName } from "./sources.ts";

/** Its own `repo` and `sha` are the base. */
type Sides = ObjectSource & { head: ObjectSource };
type Compared = Sides & { aheadBy: number; behindBy: number };

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Comparison: Compared;
  }
}

const withBoth = <Value>(
  context: GraphqlContext,
  { repo, head }: Sides,
  read: (workspace: Workspace) => Promise<Value>,
): Promise<Value> =>
  slowRead(context, async () => {
    await requireRecentGit();
    return withWorkspace(context, [repo.id, head.repo.id], read);
  });

async function compare(context: GraphqlContext, sides: Sides): Promise<Compared> {
  const { ahead, behind } = await withBoth(context, sides, (git) => aheadBehind(git, sides.sha, sides.head.sha));
  return { ...sides, aheadBy: ahead, behindBy: behind };
}

async function readableCommit(context: GraphqlContext, repoId: number, sha: string): Promise<ObjectSource | undefined> {
  const repo = await loadRepo(context, repoId);
  if (!repo || !(await context.may("compareCommits", { repo }))) return undefined;
  return (await loadFacts(context, { repo, sha }))?.type === "commit" ? { repo, sha } : undefined;
}

export const nodes = {
  Comparison: nodeType("COMP", ["number", "string", "number", "string"], async (context, repoId, sha, ...ofHead) => {
    const [base, head] = [await readableCommit(context, repoId, sha), await readableCommit(context, ...ofHead)];
    return base && head && compare(context, { ...base, head });
  }),
} satisfies Nodes;

export const resolvers = {
  Ref: {
    async compare(ref, { headRef }, context) {
      const base = await loadRefTarget(context, ref.repo, wholeName(ref));
      if (base?.type !== "commit") return null;
      const head = await findSide(context.db, context.viewer.visibility, ref.repo, headRef).catch((error) => {
        if (!(error instanceof NotFound)) throw error;
        return undefined;
      });
      return compare(context, { repo: ref.repo, sha: base.sha, head: resolved(head, `a head ref '${headRef}'`) });
    },
  },
  Comparison: {
    id: ({ repo, sha, head }) => nodeId("COMP", repo.id, sha, head.repo.id, head.sha),
    status: ({ aheadBy, behindBy }) => upper(comparisonStatus(aheadBy, behindBy)),
    baseTarget: (base) => asObject("commit", base),
    headTarget: ({ head }) => asObject("commit", head),
    commits(comparison, args, context) {
      const { sha: base, head, aheadBy } = comparison;
      async function slice(start: number, end: number): Promise<string[]> {
        const page = { limit: Math.min(end, aheadBy) - start, skip: Math.max(0, aheadBy - end) };
        return page.limit > 0 ? withBoth(context, comparison, (git) => logRange(git, base, head.sha, page)) : [];
      }
      const commits = sliceConnection(windowOf(args, ["number"]), { slice, count: async () => aheadBy });
      return commits.map((sha) => ({ repo: head.repo, sha }));
    },
  },
} satisfies Resolvers;
