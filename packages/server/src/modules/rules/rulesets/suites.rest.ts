import type { Schemas } from "@forgeline/contract";
import { noCommit } from "../../../git/format.ts";
import { nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { visibleTo } from "../../access/index.ts";
import { startOfPeriod } from "../suites.ts";
import type { RuleSuite } from "../tables.ts";

/** An owner's token may reach only some repositories, and then sees only their suites. */
const visibleSuites = ({ db, viewer }: Pick<Context<"getOrgRuleSuite">, "db" | "viewer">, ownerId: number) =>
  db
    .selectFrom("rule_suites")
    .innerJoin("repos", "repos.id", "rule_suites.repo_id")
    .leftJoin("accounts as actors", (join) =>
      join.onRef("actors.id", "=", "rule_suites.actor_id").on(isLiveAccount("actors.id")),
    )
    .selectAll("rule_suites")
    .select(["repos.name as repository_name", "actors.login as actor_name"])
    .where("rule_suites.owner_id", "=", ownerId)
    .where(visibleTo(viewer.visibility));

type Suites = ReturnType<typeof visibleSuites>;

const suitesOfRepo = (context: Pick<Context<"getRepoRuleSuite">, "db" | "viewer" | "repo">): Suites =>
  visibleSuites(context, context.repo.owner_id).where("rule_suites.repo_id", "=", context.repo.id);

function presentSuite(
  suite: RuleSuite & { repository_name: string; actor_name: string | null },
): Schemas["RuleSuiteSummary"] {
  return {
    id: suite.id,
    actor_id: (suite.actor_name && suite.actor_id) || undefined,
    actor_name: suite.actor_name ?? undefined,
    before_sha: suite.before_sha ?? noCommit,
    after_sha: suite.after_sha ?? noCommit,
    ref: suite.ref,
    repository_id: suite.repo_id,
    repository_name: suite.repository_name,
    pushed_at: suite.pushed_at,
    result: suite.result,
    evaluation_result: suite.evaluation_result ?? undefined,
  };
}

async function listSuites(context: Context<"listOrgRuleSuites"> | Context<"listRepoRuleSuites">, all: Suites) {
  const { query, page, view, now } = context;
  const { ref, actor_name, rule_suite_result: result } = query;
  let suites = all.where("rule_suites.pushed_at", ">=", startOfPeriod(query.time_period, now));
  if (ref) suites = suites.where("ref", "in", [ref, `refs/heads/${ref}`, `refs/tags/${ref}`]);
  if (actor_name) suites = suites.where("actors.login_key", "=", nameKey(actor_name));
  if (result !== "all") suites = suites.where("result", "=", result);
  const newestFirst = suites.orderBy("rule_suites.pushed_at", "desc").orderBy("rule_suites.id", "desc");
  return pageReply(await paginate(newestFirst, page), view, presentSuite);
}

async function getSuite({ db, params }: Context<"getOrgRuleSuite"> | Context<"getRepoRuleSuite">, all: Suites) {
  const suite = found(await all.where("rule_suites.id", "=", params.rule_suite_id).executeTakeFirst());
  const evaluations: Schemas["RuleEvaluation"][] = JSON.parse(suite.evaluations);
  const ids = new Set(evaluations.map(({ rule_source }) => rule_source.id ?? 0));
  const rulesets = await db
    .selectFrom("rulesets")
    .select("id")
    .where("id", "in", [...ids])
    .execute();
  const existing = new Set(rulesets.map(({ id }) => id));
  const rule_evaluations = evaluations.map((evaluation) => {
    const { id } = evaluation.rule_source;
    return id === null || existing.has(id) ? evaluation : { ...evaluation, enforcement: "deleted ruleset" as const };
  });
  return { status: 200 as const, body: { ...presentSuite(suite), rule_evaluations } };
}

export const listOrgRuleSuites: Handler<"listOrgRuleSuites"> = (context) => {
  const suites = visibleSuites(context, context.org.id);
  const name = context.query.repository_name;
  return listSuites(context, name ? suites.where("repos.name_key", "=", nameKey(name)) : suites);
};

export const listRepoRuleSuites: Handler<"listRepoRuleSuites"> = (context) =>
  listSuites(context, suitesOfRepo(context));

export const getOrgRuleSuite: Handler<"getOrgRuleSuite"> = (context) =>
  getSuite(context, visibleSuites(context, context.org.id));

export const getRepoRuleSuite: Handler<"getRepoRuleSuite"> = (context) => getSuite(context, suitesOfRepo(context));
