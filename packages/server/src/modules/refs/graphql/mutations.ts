import type { CommittableBranch } from "@forgeline/contract/graphql";
import { branchRef } from "../../../git/refs.ts";
import { found, Refusal } from "../../../kernel/errors.ts";
import { type GraphqlContext, mutation, type Resolvers, resolved } from "../../../kernel/graphql/index.ts";
import { findRenamedRepo, findRepo, type InRepo } from "../../repos/index.ts";
import { pusherOf } from "../../rules/index.ts";
import { prepareBranchCommit } from "../contents/commit-on-branch.ts";
import { addRef, moveRef, prepareRef, removeRef, resumeRef } from "../git-data/refs.ts";
import { type MergeContext, moveBranch } from "../merges/branch-move.ts";
import { branchNamed } from "../merges/merge-branch.ts";
import { inTurn } from "./reads.ts";
import { refSource, wholeName } from "./sources.ts";

const asCaller = (context: GraphqlContext): MergeContext => ({
  ...context,
  actor: found(context.viewer.actor ?? undefined),
});

async function findBranch(context: GraphqlContext, named: CommittableBranch): Promise<InRepo<{ branch: string }>> {
  const { id, repositoryNameWithOwner: fullName, branchName } = named;
  if (id) {
    const { repo, prefix, name } = await context.node(id, "Ref");
    if (prefix !== branchRef("")) throw new Refusal(422, `${prefix}${name} is not a branch.`);
    return { repo, branch: name };
  }
  if (!fullName || !branchName)
    throw new Refusal(422, 'Name the branch by "id", or by "repositoryNameWithOwner" and "branchName".');
  const [, owner = "", name = ""] = /^([^/]*)\/(.*)$/s.exec(fullName) ?? [];
  const where = [context.db, context.viewer.visibility, owner, name] as const;
  const repo = (await findRepo(...where)) ?? (await findRenamedRepo(...where));
  return { repo: resolved(repo, `a Repository with the name '${fullName}'`), branch: branchNamed(branchName) };
}

export const resolvers = {
  Mutation: {
    createRef: mutation("createRef", {
      target: ({ repositoryId }, context) => context.node(repositoryId, "Repository"),
      body: ({ name, oid }) => ({ ref: name, sha: oid }),
      prepare: (context) =>
        prepareRef(asCaller(context), context.target, context.body.sha, { name: context.body.ref, from: null }),
      async run({ tx, viewer, target: repo, body, prepared }) {
        await addRef(tx, await resumeRef(tx, viewer, repo, prepared), repo, body.ref, body.sha);
        return { ref: refSource(repo, body.ref) };
      },
    }),
    updateRef: mutation("updateRef", {
      target: ({ refId }, context) => context.node(refId, "Ref"),
      body: ({ oid, force }) => ({ sha: oid, force: force ?? false }),
      prepare(context) {
        const { target: ref, body } = context;
        return prepareRef(asCaller(context), ref.repo, body.sha, { name: wholeName(ref), force: body.force });
      },
      async run({ tx, viewer, target: ref, body, prepared }) {
        await moveRef(tx, await resumeRef(tx, viewer, ref.repo, prepared), ref.repo, wholeName(ref), body);
        return { ref };
      },
    }),
    deleteRef: mutation("deleteRef", {
      target: ({ refId }, context) => context.node(refId, "Ref"),
      async run({ tx, viewer, target: ref }) {
        await removeRef(tx, pusherOf({ actor: tx.actor, viewer }), ref.repo, wholeName(ref));
        return {};
      },
    }),
    createCommitOnBranch: mutation("createCommitOnBranch", {
      target: ({ branch }, context) => findBranch(context, branch),
      prepare(context) {
        const { expectedHeadOid, message, fileChanges } = context.input;
        const commit = {
          branch: context.target.branch,
          expectedHead: expectedHeadOid,
          ...message,
          additions: fileChanges?.additions ?? [],
          deletions: fileChanges?.deletions ?? [],
        };
        return inTurn(context, () => prepareBranchCommit(asCaller(context), context.target.repo, commit));
      },
      async run({ tx, viewer, target: { repo }, prepared: move }) {
        await moveBranch(tx, viewer, repo, move);
        return { commit: { repo, sha: move.to }, ref: refSource(repo, branchRef(move.branch)) };
      },
    }),
  },
} satisfies Resolvers;
