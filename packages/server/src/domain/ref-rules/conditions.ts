import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../db.ts";
import type { RepoRow } from "../repositories/table.ts";
import { Patterns } from "./patterns.ts";
import type { Ruleset, RulesetDefinition } from "./rulesets.ts";

export type RuledRepo = Pick<RepoRow, "id" | "owner_id" | "name" | "default_branch" | "private" | "parent_id">;

type Names = { include?: string[]; exclude?: string[] };

function isChosen({ include = [], exclude = [] }: Names, matches: (pattern: string) => boolean): boolean {
  const fits = (pattern: string): boolean => pattern === "~ALL" || matches(pattern);
  return include.some(fits) && !exclude.some(fits);
}

function hasProperty(repo: RuledRepo, test: Schemas["RulesetPropertyTests"][number]): boolean {
  const values = new Map([
    ["visibility", repo.private ? "private" : "public"],
    ["fork", String(repo.parent_id !== null)],
  ]);
  return test.source === "system" && test.property_values.some((value) => nameKey(value) === values.get(test.name));
}

function coversRepo({ conditions }: RulesetDefinition, repo: RuledRepo, patterns: Patterns): boolean {
  if (conditions?.repository_name) {
    return isChosen(conditions.repository_name, (glob) => patterns.matchesGlob(nameKey(glob), nameKey(repo.name)));
  }
  if (conditions?.repository_property) {
    const { include = [], exclude = [] } = conditions.repository_property;
    return include.every((test) => hasProperty(repo, test)) && !exclude.some((test) => hasProperty(repo, test));
  }
  return conditions?.repository_id?.repository_ids?.includes(repo.id) ?? false;
}

function coversRef(definition: RulesetDefinition, repo: RuledRepo, ref: string, patterns: Patterns): boolean {
  const { target, conditions } = definition;
  if (target === "push" || target === "repository") return target === "push";
  if (!ref.startsWith(target === "branch" ? "refs/heads/" : "refs/tags/")) return false;
  return isChosen(conditions?.ref_name ?? {}, (glob) =>
    glob === "~DEFAULT_BRANCH" ? ref === `refs/heads/${repo.default_branch}` : patterns.matchesGlob(glob, ref),
  );
}

export interface Coverage {
  /** The rulesets whose conditions choose the repository. */
  all: Ruleset[];
  /** Those of them that govern this ref, given whole. */
  onRef(ref: string): Ruleset[];
}

export async function coverageOf(rulesets: Ruleset[], repo: RuledRepo): Promise<Coverage> {
  if (rulesets.length === 0) return { all: [], onRef: () => [] };
  const patterns = await Patterns.load();
  const all = rulesets.filter(({ definition }) => coversRepo(definition, repo, patterns));
  return { all, onRef: (ref) => all.filter(({ definition }) => coversRef(definition, repo, ref, patterns)) };
}
