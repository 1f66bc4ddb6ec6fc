import { statusOf } from "../../../git/changes.ts";
import { branchRef } from "../../../git/refs.ts";
import {
  batchedConnection,
  byNumber,
  type GraphqlContext,
  listConnection,
  locatedAt,
  type Nodes,
  nodeType,
  type Resolvers,
  resolved,
  typed,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { asOwner, loadAccount } from "../../accounts/index.ts";
import { loadRollup } from "../../checks/index.ts";
import {
  conversationFields,
  issuePagePath,
  loadIssueNumbered,
  projectFields,
  reactableInIssue,
} from "../../issues/index.ts";
import { loadRef, slowRead } from "../../refs/index.ts";
import { type InRepo, loadRepo, nodeInRepo, type Repo } from "../../repos/index.ts";
import { selectPulls } from "../store.ts";
import { diffOfPull } from "../sync/compare.ts";
import { followForReading } from "../sync/settle.ts";
import { type Pull, urgency } from "../tables.ts";
import { pullTemplatesOf } from "../templates.ts";
import { loaderByRepo, loadPull } from "./loaders.ts";

type PullCommit = InRepo<{ pull: InRepo<Pull>; sha: string }>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    PullRequestCommit: PullCommit;
    PullRequestTemplate: InRepo<{ filename: string; body: string }>;
  }
}

export const nodes = {
  PullRequest: nodeInRepo("PR", loadPull),
  PullRequestCommit: nodeType("PURC", ["number", "string"], async (context, id, sha) => {
    const pull = await loadPull(context, id);
    const repo = pull && (await loadRepo(context, pull.repo_id));
    if (!pull || !repo || !/^[\da-f]{40}$/.test(sha)) return undefined;
    const own = context.db.selectFrom("pull_commits").select("sha").where("position", "is not", null);
    const row = await own.where((eb) => eb.and({ issue_id: id, sha })).executeTakeFirst();
    return row && { repo, pull: { ...pull, repo }, sha };
  }),
} satisfies Nodes;

export const loadPullNumbered = loaderByRepo<{ repo: Repo; number: number }, Pull | undefined>(
  async ({ db }, repo, keys) => {
    const numbers = keys.map(({ number }) => number);
    const pulls = await selectPulls(db).where("issues.repo_id", "=", repo.id).where("number", "in", numbers).execute();
    return (key) => pulls.find(({ number }) => number === key.number);
  },
  ({ number }) => number,
);

/** As in REST, one that is asked for by its number shows the latest push, even if the job has not come to it. */
async function currentPull(context: GraphqlContext, repo: Repo, number: number): Promise<InRepo<Pull>> {
  const pull = resolved(
    await loadPullNumbered(context, { repo, number }),
    `a PullRequest with the number of ${number}`,
  );
  return { ...(pull.urgency === urgency.none ? pull : await followForReading(context, pull)), repo };
}

const commitsOf = batchedConnection(({ db }) => ({
  query: db.selectFrom("pull_commits").select("sha").where("position", "is not", null),
  parent: "issue_id",
  order: [byNumber("position")],
}));

const changeTypes = {
  removed: "DELETED",
  added: "ADDED",
  renamed: "RENAMED",
  modified: "MODIFIED",
  changed: "CHANGED",
} as const;

async function filesOf(context: GraphqlContext, pull: Pull) {
  const { files } = await slowRead(context, () => diffOfPull(context, pull.repo_id, pull));
  return files.map((file) => {
    const { path, additions, deletions } = file;
    return { path, additions, deletions, changeType: changeTypes[statusOf(file)] };
  });
}

const headRepoOf = async (context: GraphqlContext, { repo, head_repo_id }: InRepo<Pull>): Promise<Repo | undefined> =>
  head_repo_id === repo.id ? repo : loadRepo(context, head_repo_id);

export const resolvers = {
  Repository: {
    pullRequest: (repo, { number }, context) => currentPull(context, repo, number),
    async issueOrPullRequest(repo, { number }, context) {
      const what = `an issue or pull request with the number of ${number}`;
      const issue = resolved(await loadIssueNumbered(context, repo, number), what);
      return issue.is_pull ? typed("PullRequest", await currentPull(context, repo, number)) : typed("Issue", issue);
    },
    pullRequestTemplates: async (repo, _, context) =>
      (await context.may("getBlob", { repo }))
        ? (await slowRead(context, () => pullTemplatesOf(context.db, repo))).map((file) => ({ ...file, repo }))
        : null,
  },
  PullRequestTemplate: { repository: ({ repo }) => repo },
  PullRequest: {
    ...conversationFields,
    ...projectFields,
    ...reactableInIssue("PullRequest", {
      column: "issue_id",
      table: "issues",
      prefix: "PR",
      operation: "createIssueReaction",
    }),
    id: ({ repo_id, id }) => nodeId("PR", repo_id, id),
    databaseId: ({ id }) => id,
    fullDatabaseId: ({ id }) => String(id),
    permalink: conversationFields.url,
    state: ({ state, merged_at }) => (merged_at ? "MERGED" : upper(state)),
    isDraft: ({ draft }) => draft === 1,
    totalCommentsCount: ({ comments_count, review_comments_count }) => comments_count + review_comments_count,
    baseRefName: ({ base_ref }) => base_ref,
    baseRefOid: ({ base_sha }) => base_sha,
    baseRef: ({ repo, base_ref }, _, context) => loadRef(context, repo, branchRef(base_ref)),
    baseRepository: ({ repo }) => repo,
    headRefName: ({ head_ref }) => head_ref,
    headRefOid: ({ head_sha }) => head_sha,
    async headRef(pull, _, context) {
      const repo = await headRepoOf(context, pull);
      return repo && loadRef(context, repo, branchRef(pull.head_ref));
    },
    headRepository: (pull, _, context) => headRepoOf(context, pull),
    async headRepositoryOwner({ head_owner_id }, _, context) {
      const owner = await loadAccount(context, head_owner_id);
      return owner && asOwner(owner);
    },
    isCrossRepository: ({ repo_id, head_repo_id }) => head_repo_id !== repo_id,
    maintainerCanModify: ({ maintainer_can_modify }) => maintainer_can_modify === 1,
    changedFiles: ({ changed_files }) => changed_files,
    files: async (pull, args, context) => listConnection(args, await filesOf(context, pull)),
    commits: (pull, args, context) =>
      commitsOf(context, pull.id, args).map(({ sha }) => ({ repo: pull.repo, pull, sha })),
    statusCheckRollup: ({ repo, head_sha }, _, context) => loadRollup(context, { repo, sha: head_sha }),
  },
  PullRequestCommit: {
    ...locatedAt(({ repo, pull, sha }: PullCommit) => `${issuePagePath(repo, pull)}/commits/${sha}`),
    id: ({ pull, sha }) => nodeId("PURC", pull.id, sha),
    commit: ({ repo, sha }) => ({ repo, sha }),
    pullRequest: ({ pull }) => pull,
  },
} satisfies Resolvers;
