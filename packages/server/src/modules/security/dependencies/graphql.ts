import { posix } from "node:path";
import type { Schemas } from "@forgeline/contract";
import type { RepositoryVulnerabilityAlertsArgs } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  type GraphqlContext,
  listConnection,
  lower,
  mutation,
  type Nodes,
  nodeType,
  type Resolvers,
  repoKeyLoader,
  rowLoader,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import { hasRepoKey } from "../../../kernel/in-repos.ts";
import { loadAccount } from "../../accounts/index.ts";
import { type InRepo, loadRepo, type Repo } from "../../repos/index.ts";
import { seesAlertsOf } from "../alerts/access.ts";
import { triageAlert } from "./alerts.ts";
import { presentAlertAdvisory } from "./presenters.ts";
import { advisoriesById } from "./queries.ts";
import { hasAlertsOn } from "./switches.ts";
import type { DependencyAlert } from "./tables.ts";

type Advisory = Schemas["DependencyAdvisory"];

declare module "@forgeline/contract/graphql" {
  interface Sources {
    RepositoryVulnerabilityAlert: InRepo<DependencyAlert>;
    SecurityAdvisory: Advisory;
    SecurityVulnerability: { alert: DependencyAlert; advisory: Advisory };
  }
}

const allAlerts = (db: Db) => db.selectFrom("dependency_alerts").selectAll();

const loadNumbered = repoKeyLoader(({ db }, keys) =>
  allAlerts(db)
    .select(["repo_id as repoId", sql<string>`cast(number as text)`.as("key")])
    .where(hasRepoKey("number", keys))
    .execute(),
);

async function alertOf(
  context: GraphqlContext,
  repo: Repo | undefined,
  number: number,
): Promise<InRepo<DependencyAlert> | undefined> {
  if (!repo || !hasAlertsOn(repo)) return undefined;
  const [alert] = await loadNumbered(context, repo, String(number));
  return alert && { ...alert, repo };
}

export const nodes = {
  RepositoryVulnerabilityAlert: nodeType("RVA", ["number", "number"], async (context, repoId, number) =>
    alertOf(context, await loadRepo(context, repoId), number),
  ),
} satisfies Nodes;

const alertsOf = batchedConnection(({ db }, { states, dependencyScopes }: RepositoryVulnerabilityAlertsArgs) => {
  let query = allAlerts(db);
  if (states?.length) query = query.where("state", "in", [...new Set(states)].map(lower));
  if (dependencyScopes?.length) query = query.where("scope", "in", [...new Set(dependencyScopes)].map(lower));
  return { query, parent: "repo_id", order: [byNumber("number")] };
});

const loadAdvisory = rowLoader(async ({ db }, ids) =>
  (await advisoriesById(db, ids)).map((advisory) => ({ id: advisory.row.id, ...presentAlertAdvisory(advisory) })),
);

const severityOf = ({ severity }: Advisory) => (severity === "medium" ? "MODERATE" : upper(severity));

const reasons: Record<NonNullable<DependencyAlert["dismissed_reason"]>, string> = {
  fix_started: "A fix has already been started",
  inaccurate: "This alert is inaccurate or incorrect",
  no_bandwidth: "No bandwidth to fix this",
  not_used: "Vulnerable code is not actually used",
  tolerable_risk: "Risk is tolerable to this project",
};

export const resolvers = {
  Repository: {
    hasVulnerabilityAlertsEnabled: (repo) => hasAlertsOn(repo) && seesAlertsOf(repo, "write"),
    vulnerabilityAlert: (repo, { number }, context) => alertOf(context, repo, number),
    vulnerabilityAlerts: (repo, args, context) =>
      hasAlertsOn(repo)
        ? alertsOf(context, repo.id, args).map((alert) => ({ ...alert, repo }))
        : listConnection<InRepo<DependencyAlert>>(args, []),
  },
  RepositoryVulnerabilityAlert: {
    id: ({ repo, number }) => nodeId("RVA", repo.id, number),
    state: ({ state }) => upper(state),
    repository: ({ repo }) => repo,
    securityAdvisory: ({ advisory_id }, _, context) => loadAdvisory(context, advisory_id),
    securityVulnerability: async (alert, _, context) => ({
      alert,
      advisory: found(await loadAdvisory(context, alert.advisory_id)),
    }),
    vulnerableManifestPath: ({ manifest_path }) => manifest_path,
    vulnerableManifestFilename: ({ manifest_path }) => posix.basename(manifest_path),
    vulnerableRequirements: ({ version }) => `= ${version}`,
    dependencyScope: ({ scope }) => scope && upper(scope),
    dependencyRelationship: ({ relationship }) => upper(relationship),
    createdAt: ({ created_at }) => created_at,
    fixedAt: ({ fixed_at }) => fixed_at,
    autoDismissedAt: ({ auto_dismissed_at }) => auto_dismissed_at,
    dismissedAt: ({ dismissed_at }) => dismissed_at,
    async dismisser({ dismissed_by_id }, _, context) {
      const account = await loadAccount(context, dismissed_by_id);
      return account?.type === "User" ? account : null;
    },
    dismissReason: ({ dismissed_reason }) => dismissed_reason && reasons[dismissed_reason],
    dismissComment: ({ dismissed_comment }) => dismissed_comment,
  },
  SecurityAdvisory: {
    ghsaId: ({ ghsa_id }) => ghsa_id,
    severity: severityOf,
    cvss: ({ cvss }) => ({ score: cvss.score, vectorString: cvss.vector_string }),
    permalink: ({ ghsa_id }, _, { view }) => view.web + pagePath(`/advisories/${encodeURIComponent(ghsa_id)}`),
    publishedAt: ({ published_at }) => published_at,
    updatedAt: ({ updated_at }) => updated_at,
    withdrawnAt: ({ withdrawn_at }) => withdrawn_at,
  },
  SecurityVulnerability: {
    package: ({ alert }) => ({ ecosystem: upper(alert.ecosystem), name: alert.name }),
    severity: ({ advisory }) => severityOf(advisory),
    vulnerableVersionRange: ({ alert }) => alert.vulnerable_range,
    firstPatchedVersion: ({ alert: { patched_version } }) => (patched_version ? { identifier: patched_version } : null),
    updatedAt: ({ advisory }) => advisory.updated_at,
  },
  Mutation: {
    dismissRepositoryVulnerabilityAlert: mutation("dismissRepositoryVulnerabilityAlert", {
      target: (input, context) => context.node(input.repositoryVulnerabilityAlertId, "RepositoryVulnerabilityAlert"),
      body: (input) => ({ state: "dismissed", dismissed_reason: lower(input.dismissReason) }),
      run: async ({ tx, target, body }) => ({
        repositoryVulnerabilityAlert: { ...(await triageAlert(tx, target, body)), repo: target.repo },
      }),
    }),
  },
} satisfies Resolvers;
