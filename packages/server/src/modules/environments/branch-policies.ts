import { LRUCache } from "lru-cache";
import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Repo } from "../repos/index.ts";
import {
  enabledRulesets,
  Globs,
  MatchBudget,
  protectionRulesOf,
  ruleMatcher,
  rulesetsCovering,
} from "../rules/index.ts";
import type { BranchPolicy, Environment } from "./tables.ts";

type NamePattern = Pick<BranchPolicy, "type" | "name">;

const maxPolicies = 100;
/** One run can name all of a repository's environments, and matching takes time in proportion to this. */
const maxWildcardCharacters = 4000;
/** Match results by pattern and ref name, since every job of a run repeats the same match. */
const matches = new LRUCache<string, boolean>({ max: 5000 });
const prefixes = { branch: "refs/heads/", tag: "refs/tags/" };

export const selectBranchPolicies = (db: Db, { id }: Environment) =>
  db.selectFrom("deployment_branch_policies").selectAll().where("environment_id", "=", id).orderBy("id");

export function findBranchPolicy(
  db: Db,
  environment: Environment,
  { type, name }: NamePattern,
): Promise<BranchPolicy | undefined> {
  return selectBranchPolicies(db, environment).where("type", "=", type).where("name", "=", name).executeTakeFirst();
}

const hasWildcard = (pattern: string): boolean => /[*?[\\]/.test(pattern);

async function assertRoomFor(db: Db, { repo_id }: Environment, name: string, replacedId = 0): Promise<void> {
  if (!hasWildcard(name)) return;
  const others = await db
    .selectFrom("deployment_branch_policies")
    .select("name")
    .distinct()
    .where("environment_id", "in", db.selectFrom("environments").select("id").where("repo_id", "=", repo_id))
    .where("id", "<>", replacedId)
    .execute();
  const patterns = new Set([name, ...others.map((other) => other.name).filter(hasWildcard)]);
  if ([...patterns].join("").length <= maxWildcardCharacters) return;
  const message = `A repository's different patterns with wildcards have at most ${maxWildcardCharacters} characters in all.`;
  throw new Invalid({ field: "name", message });
}

export async function addBranchPolicy(
  { db }: WriteContext,
  environment: Environment,
  { type, name }: NamePattern,
): Promise<BranchPolicy> {
  if ((await selectBranchPolicies(db, environment).execute()).length >= maxPolicies) {
    throw new Invalid({ field: "name", message: `An environment has at most ${maxPolicies} branch and tag policies.` });
  }
  await assertRoomFor(db, environment, name);
  return db
    .insertInto("deployment_branch_policies")
    .values({ environment_id: environment.id, type, name })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function renameBranchPolicy(
  { db }: WriteContext,
  environment: Environment,
  policy: BranchPolicy,
  name: string,
): Promise<BranchPolicy> {
  if (name !== policy.name && (await findBranchPolicy(db, environment, { type: policy.type, name }))) {
    const message = `The environment already has a ${policy.type} policy with this name.`;
    throw new Invalid({ field: "name", code: "already_exists", message });
  }
  await assertRoomFor(db, environment, name, policy.id);
  await db.updateTable("deployment_branch_policies").set({ name }).where("id", "=", policy.id).execute();
  return { ...policy, name };
}

export async function removeBranchPolicy({ db }: WriteContext, { id }: BranchPolicy): Promise<void> {
  await db.deleteFrom("deployment_branch_policies").where("id", "=", id).execute();
}

async function matchesPolicy(db: Db, environment: Environment, ref: string): Promise<boolean> {
  const policies = await selectBranchPolicies(db, environment).execute();
  const budget = new MatchBudget();
  return policies.some(({ type, name }) => {
    if (!ref.startsWith(prefixes[type])) return false;
    const shortName = ref.slice(prefixes[type].length);
    if (!hasWildcard(name)) return name === shortName;
    const key = `${name} ${shortName}`;
    const match = matches.get(key) ?? new Globs([name]).match(shortName, budget);
    matches.set(key, match);
    return match;
  });
}

/** As on GitHub, every branch counts as protected in a repository that protects none. */
async function countsAsProtected(db: Db, repo: Repo, ref: string): Promise<boolean> {
  if (!ref.startsWith(prefixes.branch)) return false;
  const protections = await protectionRulesOf(db, repo.id);
  if (ruleMatcher(protections)(ref.slice(prefixes.branch.length))) return true;
  const active = (await enabledRulesets(db, repo.id)).filter(
    ({ definition }) => definition.enforcement === "active" && definition.target === "branch",
  );
  const rulesets = rulesetsCovering(active, repo);
  return rulesets.some(({ governs }) => governs(ref)) || (protections.length === 0 && rulesets.length === 0);
}

/** `ref` is the full name, so that a tag is not mistaken for a branch of the same name. */
export async function whyRefMayNotDeploy(
  db: Db,
  repo: Repo,
  environment: Environment,
  ref: string,
): Promise<string | undefined> {
  const refusal = `${ref} may not deploy to ${environment.name}`;
  if (environment.branch_policy === "protected" && !(await countsAsProtected(db, repo, ref))) {
    return `${refusal}, as it is not a protected branch.`;
  }
  if (environment.branch_policy === "custom" && !(await matchesPolicy(db, environment, ref))) {
    return `${refusal}, as it matches none of the environment's branch and tag policies.`;
  }
  return undefined;
}
