import { LRUCache } from "lru-cache";
import { assertRefName, branchRef } from "../../git/refs.ts";
import { Invalid } from "../../kernel/errors.ts";
import { compileGlob, type SplitPath, sampleSegments, splitPath } from "./globs.ts";
import { MatchBudget } from "./match-budget.ts";

/** Git allows none of these in a name, so a pattern is either a name or a glob. */
export const wildcards = ["*", "?", "["];

export const isGlob = (pattern: string): boolean => wildcards.some((sign) => pattern.includes(sign));

const maxGlobs = 100;
const maxGlobLength = 255;

const compiled = new LRUCache<string, (path: SplitPath) => boolean>({ max: 2000, memoMethod: compileGlob });

/**
 * Finds the one rule that governs a branch: that of its name, or else the oldest whose glob matches. `rules` are oldest
 * first. It throws `OverBudget` once the budget is spent, so make a new matcher for each batch of a long list.
 */
export function ruleMatcher<Rule extends { pattern: string }>(
  rules: Rule[],
  budget: MatchBudget = new MatchBudget(),
): (branch: string) => Rule | undefined {
  const byPattern = new Map(rules.map((rule) => [rule.pattern, rule]));
  const globs = rules.filter(({ pattern }) => isGlob(pattern));
  const size = globs.reduce((sum, { pattern }) => sum + pattern.length, 0);
  function firstMatch(branch: string): Rule | undefined {
    const path = splitPath(branch);
    return globs.find(({ pattern }) => compiled.memo(pattern)(path));
  }
  return (branch) => byPattern.get(branch) ?? budget.spend(size * (branch.length + 1), () => firstMatch(branch));
}

const refusal = (message: string): Invalid => new Invalid({ field: "pattern", message }, message);

/** `others` are the patterns of the repository's other rules. */
export function assertUsablePattern(pattern: string, others: string[]): void {
  if (others.includes(pattern)) throw refusal(`Name already protected: ${pattern}`);
  if (isGlob(pattern) && pattern.length > maxGlobLength)
    throw refusal(`A pattern with wildcards may have at most ${maxGlobLength} characters.`);
  if (isGlob(pattern) && others.filter(isGlob).length >= maxGlobs)
    throw refusal(`A repository may have at most ${maxGlobs} branch protection rules with wildcards.`);
  try {
    assertRefName(branchRef(isGlob(pattern) ? sampleSegments(pattern).join("/") : pattern), "pattern");
  } catch (error) {
    throw error instanceof Invalid ? refusal("The pattern can match no valid branch name.") : error;
  }
}
