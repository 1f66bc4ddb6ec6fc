import { nameKey } from "../../kernel/db.ts";
import { type RepoRow, visibilityOf } from "../repos/index.ts";
import { Globs } from "./globs.ts";
import { MatchBudget } from "./match-budget.ts";
import { hasCustomTests, passesProperties, valuesAmong } from "./property-tests.ts";
import type { RefMatcher } from "./push-memo.ts";
import type { Ruleset, RulesetDefinition } from "./rulesets.ts";

export type TargetRepo = Pick<
  RepoRow,
  "id" | "owner_id" | "name" | "default_branch" | "private" | "internal" | "parent_id"
>;

export type Names = { include?: string[]; exclude?: string[] };

export const folderOfTarget = { branch: "refs/heads/", tag: "refs/tags/" };

export function withoutCase({ include = [], exclude = [] }: Names): Names {
  const fold = (glob: string): string => (glob === "~ALL" ? glob : nameKey(glob));
  return { include: include.map(fold), exclude: exclude.map(fold) };
}

/** `defaultName` is what `~DEFAULT_BRANCH` stands for. */
function nameTest(names: Names, budget: MatchBudget, defaultName?: string): (name: string) => boolean {
  function listTest(patterns: string[] = []): (name: string) => boolean {
    if (patterns.includes("~ALL")) return () => true;
    const globs = new Globs(patterns.filter((pattern) => pattern !== "~DEFAULT_BRANCH"));
    return (name) => (name === defaultName && patterns.includes("~DEFAULT_BRANCH")) || globs.match(name, budget);
  }
  const [isIncluded, isExcluded] = [listTest(names.include), listTest(names.exclude)];
  return (name) => isIncluded(name) && !isExcluded(name);
}

function coversRepo(ruleset: Ruleset, repo: TargetRepo, budget: MatchBudget): boolean {
  const { repo_id, definition, customValues } = ruleset;
  const { conditions } = definition;
  if (repo_id !== null) return repo_id === repo.id;
  if (conditions?.repository_name) {
    return nameTest(withoutCase(conditions.repository_name), budget)(nameKey(repo.name));
  }
  if (conditions?.repository_property) {
    if (hasCustomTests(conditions.repository_property) && customValues?.repoId !== repo.id)
      throw new Error("The ruleset was not loaded for this repository.");
    const system = new Map([
      ["visibility", visibilityOf(repo)],
      ["fork", String(repo.parent_id !== null)],
    ]);
    return passesProperties(conditions.repository_property, valuesAmong(system, customValues?.values ?? []));
  }
  return conditions?.repository_id?.repository_ids?.includes(repo.id) ?? false;
}

function refTest({ target, conditions }: RulesetDefinition, repo: TargetRepo, budget: MatchBudget): RefMatcher {
  if (target === "push" || target === "repository") return () => target === "push";
  const isChosen = nameTest(conditions?.ref_name ?? {}, budget, `refs/heads/${repo.default_branch}`);
  return (ref) => ref.startsWith(folderOfTarget[target]) && isChosen(ref);
}

export type CoveringRuleset = Ruleset & { governs: RefMatcher };

/** The rulesets that target the repository. This function and `governs` throw `OverBudget` once the budget is spent. */
export const rulesetsCovering = (
  rulesets: Ruleset[],
  repo: TargetRepo,
  budget: MatchBudget = new MatchBudget(),
): CoveringRuleset[] =>
  rulesets
    .filter((ruleset) => coversRepo(ruleset, repo, budget))
    .map((ruleset) => ({ ...ruleset, governs: refTest(ruleset.definition, repo, budget) }));
