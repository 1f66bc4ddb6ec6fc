// Pinned issues and linked branches.

import { type SqlBool, sql } from "kysely";
import { branchRef } from "../../../git/refs.ts";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  type GraphqlContext,
  groupLoader,
  listConnection,
  mutation,
  type Nodes,
  nodeType,
  type Resolvers,
  rowLoader,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { holdsLevel, type Viewer, visibleTo } from "../../access/index.ts";
import { loadActor } from "../../accounts/index.ts";
import { prepareRefUpdate } from "../../refs/index.ts";
import { type InRepo, loadRepo, nodeInRepo } from "../../repos/index.ts";
import { pusherOf } from "../../rules/index.ts";
import { branchNameFor, createLinkedBranch, unlinkBranch } from "../linked-branches.ts";
import { pinIssue, unpinIssue } from "../pins.ts";
import type { Issue, LinkedBranch, PinnedIssue } from "../tables.ts";
import { issueTarget, writable } from "./access.ts";
import { loaderInIssue, mayRead, parentIssue } from "./loaders.ts";

type PinnedIssueSource = InRepo<PinnedIssue>;
type LinkedBranchSource = InRepo<LinkedBranch>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    PinnedIssue: PinnedIssueSource;
    /** `repo` is the issue's, and `repo_id` the branch's. */
    LinkedBranch: LinkedBranchSource;
  }
}

const pinsOf = groupLoader(
  ({ db }, ids) => db.selectFrom("pinned_issues").selectAll().where("repo_id", "in", ids).orderBy("id").execute(),
  ({ repo_id }) => repo_id,
);

const loadPin = loaderInIssue(
  rowLoader(({ db }, ids) => db.selectFrom("pinned_issues").selectAll().where("id", "in", ids).execute()),
);

/** Those in repositories whose branches the caller may read. */
function selectBranches(db: GraphqlContext["db"], { visibility, permissions }: Viewer) {
  const seesPrivate = visibility.seesPrivate && (permissions === null || holdsLevel(permissions, "contents", "read"));
  return db
    .selectFrom("linked_branches")
    .selectAll()
    .where(
      sql<SqlBool>`exists (select 1 from repos where repos.id = linked_branches.repo_id and ${visibleTo({ ...visibility, seesPrivate })})`,
    );
}

const loadBranch = loaderInIssue(
  rowLoader(({ db, viewer }, ids) => selectBranches(db, viewer).where("id", "in", ids).execute()),
);

const branchesOf = batchedConnection(({ db, viewer }) => ({
  query: selectBranches(db, viewer),
  parent: "issue_id",
  order: [byNumber("id")],
}));

export const nodes = {
  PinnedIssue: nodeInRepo("PI", loadPin),
  LinkedBranch: nodeType("LB", ["number"], loadBranch),
} satisfies Nodes;

const pinning = (change: typeof pinIssue) => ({
  target: ({ issueId }: { issueId: string }, context: GraphqlContext) => issueTarget(context, issueId),
  async run({ tx, target }: { tx: WriteContext; target: InRepo<Issue> }) {
    await change(tx, target.repo, target);
    return { issue: target };
  },
});

export const resolvers = {
  Repository: {
    async pinnedIssues(repo, args, context) {
      const pins = mayRead(context, repo, 0) ? await pinsOf(context, repo.id) : [];
      return listConnection(args, pins, ({ id }) => id).map((pin) => ({ ...pin, repo }));
    },
  },
  Issue: {
    isPinned: async ({ id, repo }, _, context) =>
      (await pinsOf(context, repo.id)).some(({ issue_id }) => issue_id === id),
    linkedBranches: ({ id, repo }, args, context) => branchesOf(context, id, args).map((link) => ({ ...link, repo })),
  },
  PinnedIssue: {
    id: ({ repo, id }) => nodeId("PI", repo.id, id),
    databaseId: ({ id }) => id,
    issue: (pin, _, context) => parentIssue(context, pin),
    // The field cannot be null, so the owner stands in for a deleted account.
    pinnedBy: async ({ pinned_by_id, repo }, _, context) =>
      found((await loadActor(context, pinned_by_id)) ?? (await loadActor(context, repo.owner_id))),
    repository: ({ repo }) => repo,
  },
  LinkedBranch: {
    id: ({ id }) => nodeId("LB", id),
    ref: async ({ repo_id, name }, _, context) => ({
      repo: found(await loadRepo(context, repo_id)),
      name,
      prefix: branchRef(""),
    }),
  },
  Mutation: {
    pinIssue: mutation("pinIssue", pinning(pinIssue)),
    unpinIssue: mutation("unpinIssue", pinning(unpinIssue)),
    createLinkedBranch: mutation("createLinkedBranch", {
      async target({ issueId, repositoryId, name }, context) {
        const issue = await issueTarget(context, issueId);
        await context.allow("lockIssue", { repo: issue.repo });
        const repo = repositoryId ? await context.node(repositoryId, "Repository") : issue.repo;
        return { repo, issue, name: name || (await branchNameFor(context.db, repo.id, issue)) };
      },
      body: ({ oid }, { name }) => ({ ref: branchRef(name), sha: oid }),
      prepare(context) {
        const { db, viewer, target, body } = context;
        const pusher = pusherOf({ viewer, actor: found(viewer.actor ?? undefined) });
        return prepareRefUpdate(
          db,
          target.repo,
          { name: body.ref, from: null, to: body.sha.toLowerCase(), pusher },
          context,
        );
      },
      async run({ tx, viewer, target: { repo, issue, name }, body, prepared }) {
        const pusher = pusherOf({ viewer, actor: tx.actor }, prepared);
        const link = await createLinkedBranch(tx, pusher, { repo: issue.repo, issue }, { repo, name, sha: body.sha });
        return { issue, linkedBranch: { ...link, repo: issue.repo } };
      },
    }),
    deleteLinkedBranch: mutation("deleteLinkedBranch", {
      target: ({ linkedBranchId }, context) => context.node(linkedBranchId, "LinkedBranch"),
      async run(context) {
        const issue = writable(context, await parentIssue(context, context.target));
        await unlinkBranch(context.tx, issue.repo, context.target);
        return { issue };
      },
    }),
  },
} satisfies Resolvers;
