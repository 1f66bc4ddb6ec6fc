import type { CheckRunState, StatusState } from "@forgeline/contract/graphql";
import { nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  listConnection,
  type Nodes,
  nodeType,
  type Resolvers,
  typed,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { avatarUrl, loadAccount, loadActor } from "../../accounts/index.ts";
import { type InRepo, loadRepo, nodeInRepo, type Repo } from "../../repos/index.ts";
import type { CommitCheck } from "../../rules/index.ts";
import { worstState } from "../rollup.ts";
import { type ChecksOfCommit, loadCheckRun, loadChecks, loadStatus } from "./sources.ts";

type Commit = InRepo<{ sha: string }>;

const isStatus = ({ kind }: CommitCheck): boolean => kind === "status";

async function checksOf(
  context: GraphqlContext,
  commit: Commit,
  keep: (check: CommitCheck) => boolean = () => true,
): Promise<ChecksOfCommit | undefined> {
  const checks = (await loadChecks(context, commit)).filter(keep);
  return checks.length > 0 ? { repo: commit.repo, sha: commit.sha, checks } : undefined;
}

/** It asks for access itself, as the type's rule would let a null through, and so show whether there are check runs. */
export async function loadRollup(context: GraphqlContext, commit: Commit): Promise<ChecksOfCommit | undefined> {
  await context.allow("listCommitCheckRuns", { repo: commit.repo });
  return checksOf(context, commit);
}

const commitNode = (prefix: string, keep?: (check: CommitCheck) => boolean) =>
  nodeType(prefix, ["number", "string"], async (context, repoId, sha) => {
    const repo = await loadRepo(context, repoId);
    return repo && (await context.may("getCombinedStatus", { repo }))
      ? checksOf(context, { repo, sha }, keep)
      : undefined;
  });

export const nodes = {
  Status: commitNode("STA", isStatus),
  StatusCheckRollup: commitNode("SCR"),
  StatusContext: nodeInRepo("SC", loadStatus),
} satisfies Nodes;

const statusOf = async (context: GraphqlContext, repo: Repo, { id }: CommitCheck) => ({
  ...found(await loadStatus(context, id)),
  repo,
});

const statusStates: StatusState[] = ["ERROR", "EXPECTED", "FAILURE", "PENDING", "SUCCESS"];
const runStates: CheckRunState[] = [
  "ACTION_REQUIRED",
  "CANCELLED",
  "COMPLETED",
  "FAILURE",
  "IN_PROGRESS",
  "NEUTRAL",
  "PENDING",
  "QUEUED",
  "SKIPPED",
  "STALE",
  "STARTUP_FAILURE",
  "SUCCESS",
  "TIMED_OUT",
  "WAITING",
];

/** As on GitHub, a state that nothing has is listed too. */
const countEach = <State>(all: State[], present: State[]) =>
  all.map((state) => ({ state, count: present.filter((each) => each === state).length }));

async function runStateOf(context: GraphqlContext, { id }: CommitCheck): Promise<CheckRunState> {
  const { status, conclusion } = found(await loadCheckRun(context, id));
  return upper(conclusion ?? (status === "requested" ? "pending" : status));
}

const placeOf = ({ kind, id }: CommitCheck): string => `${kind} ${String(id).padStart(16, "0")}`;
const commitOf = ({ repo, sha }: Commit): Commit => ({ repo, sha });

const sharedFields = (prefix: string) => ({
  id: ({ repo, sha }: ChecksOfCommit) => nodeId(prefix, repo.id, sha),
  state: ({ checks }: ChecksOfCommit) => upper(worstState(checks)),
  commit: commitOf,
});

export const resolvers = {
  Commit: {
    status: (commit, _, context) => checksOf(context, commit, isStatus),
    statusCheckRollup: (commit, _, context) => loadRollup(context, commit),
  },
  Status: {
    ...sharedFields("STA"),
    contexts: ({ repo, checks }, _, context) => Promise.all(checks.map((check) => statusOf(context, repo, check))),
    context({ repo, checks }, { name }, context) {
      const check = checks.find((each) => nameKey(each.name) === nameKey(name));
      return check && statusOf(context, repo, check);
    },
  },
  StatusCheckRollup: {
    ...sharedFields("SCR"),
    contexts({ repo, checks }, args, context) {
      const [runs, statuses] = [checks.filter((check) => !isStatus(check)), checks.filter(isStatus)];
      const contexts = listConnection(args, [...runs, ...statuses], placeOf).map(async (check) =>
        isStatus(check)
          ? typed("StatusContext", await statusOf(context, repo, check))
          : typed("CheckRun", { ...found(await loadCheckRun(context, check.id)), repo }),
      );
      return Object.assign(contexts, {
        checkRunCount: runs.length,
        statusContextCount: statuses.length,
        checkRunCountsByState: async () =>
          countEach(runStates, await Promise.all(runs.map((run) => runStateOf(context, run)))),
        statusContextCountsByState: () =>
          countEach(
            statusStates,
            statuses.map(({ state }) => upper(state)),
          ),
      });
    },
  },
  StatusContext: {
    id: ({ repo, id }) => nodeId("SC", repo.id, id),
    state: ({ state }) => upper(state),
    targetUrl: ({ target_url }) => target_url,
    creator: ({ creator_id }, _, context) => loadActor(context, creator_id),
    async avatarUrl({ creator_id }, { size }, context) {
      const creator = await loadAccount(context, creator_id);
      return creator && avatarUrl(creator.id, context.view, size);
    },
    commit: commitOf,
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ created_at }) => created_at,
  },
} satisfies Resolvers;
