// A rule or condition that nothing can match looks like protection, and gives none.
import type { Schemas } from "@forgeline/contract";
import { isWellFormedRef } from "../../git/ref-names.ts";
import { isSafeName } from "../../git/tree-edits.ts";
import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import { propertiesOf } from "../repos/index.ts";
import { folderOfTarget, type Names, withoutCase } from "./conditions.ts";
import { pathEnding, pathGlob } from "./file-rules.ts";
import { Globs, sampleSegments } from "./globs.ts";
import { MatchBudget } from "./match-budget.ts";
import { faultInProperties } from "./property-tests.ts";
import type { RulesetDefinition, RulesetSource } from "./rulesets.ts";

type Conditions = NonNullable<RulesetDefinition["conditions"]>;
type Fault = string | undefined;

const firstFault = (texts: string[], canMatch: (text: string) => boolean, why: string): Fault => {
  const text = texts.find((one) => !canMatch(one));
  return text && `"${text}" ${why}`;
};

const ifEmpty = (list: unknown[] | undefined, name: string): Fault => (list?.length ? undefined : `${name} is empty.`);

function faultInNames(
  { include = [], exclude = [] }: Names,
  canMatch: (glob: string) => boolean,
  why: string,
  budget: MatchBudget,
): Fault {
  const excluded = new Globs(exclude);
  const isExcluded = (glob: string): boolean =>
    exclude.includes("~ALL") || exclude.includes(glob) || (!/[*?[\\~]/.test(glob) && excluded.match(glob, budget));
  return (
    ifEmpty(include, "include") ??
    firstFault([...include, ...exclude], (glob) => glob === "~ALL" || canMatch(glob), why) ??
    (include.every(isExcluded) ? "exclude takes away all that include names." : undefined)
  );
}

function faultInRefNames(names: Conditions["ref_name"], target: "branch" | "tag", budget: MatchBudget): Fault {
  const folder = folderOfTarget[target];
  function canMatch(glob: string): boolean {
    if (glob === "~DEFAULT_BRANCH") return target === "branch";
    const [globs, segments] = [new Globs([glob]), sampleSegments(glob)];
    // Up to two of its segments stand for the folder.
    const samples = [2, 1, 0].map((skipped) => folder + segments.slice(skipped).join("/"));
    return samples.some((sample) => isWellFormedRef(sample) && globs.match(sample, budget));
  }
  return faultInNames(names ?? {}, canMatch, `fits no ${target}. Write a whole name, as in ${folder}v1/**/*.`, budget);
}

function faultInRepoNames(names: Names, budget: MatchBudget): Fault {
  function canMatch(glob: string): boolean {
    const sample = sampleSegments(glob).join("/");
    return /^[\w.-]+$/.test(sample) && new Globs([glob]).match(sample, budget);
  }
  const why = "fits no repository. A name has only letters, digits, '.', '-' and '_', and no owner before it.";
  return faultInNames(withoutCase(names), canMatch, why, budget);
}

function faultInRule(rule: Schemas["RulesetRule"], target: RulesetDefinition["target"], budget: MatchBudget): Fault {
  switch (rule.type) {
    case "file_path_restriction": {
      const paths = rule.parameters.restricted_file_paths;
      const canMatch = (path: string): boolean => {
        const sample = sampleSegments(pathGlob(path));
        return sample.every(isSafeName) && new Globs([pathGlob(path)]).match(sample.join("/"), budget);
      };
      const why = "fits no file. For all the files under a folder, write folder/**/*.";
      return ifEmpty(paths, "restricted_file_paths") ?? firstFault(paths, canMatch, why);
    }
    case "file_extension_restriction": {
      const extensions = rule.parameters.restricted_file_extensions;
      const canMatch = (extension: string): boolean => /^\.[^/*?[]+$/.test(pathEnding(extension));
      return (
        ifEmpty(extensions, "restricted_file_extensions") ??
        firstFault(
          extensions,
          canMatch,
          "is not an extension, such as *.pem. Patterns belong in file_path_restriction.",
        )
      );
    }
    case "branch_name_pattern":
    case "tag_name_pattern": {
      if (!rule.type.startsWith(target)) return `A ${target} ruleset never meets such a name.`;
      const { operator, pattern } = rule.parameters;
      if (operator === "regex") return undefined;
      const sample = `${operator === "starts_with" ? "" : "x"}${pattern}${operator === "ends_with" ? "" : "x"}`;
      if (sample.startsWith("refs/")) return "The name is matched without refs/heads/ or refs/tags/.";
      return isWellFormedRef(`refs/heads/${sample}`) ? undefined : `No name can hold "${pattern}". Is it a regex?`;
    }
    case "required_status_checks":
      return ifEmpty(rule.parameters.required_status_checks, "required_status_checks");
    case "required_deployments":
      return ifEmpty(rule.parameters.required_deployment_environments, "required_deployment_environments");
    case "workflows":
      return ifEmpty(rule.parameters.workflows, "workflows");
    case "code_scanning":
      return ifEmpty(rule.parameters.code_scanning_tools, "code_scanning_tools");
    default:
      return undefined;
  }
}

/** Only an active ruleset is checked, so that a draft can be kept, and a faulty one switched off. */
export async function assertCanMatch(
  db: Db,
  { type, id }: RulesetSource,
  { enforcement, target, conditions, rules }: RulesetDefinition,
): Promise<void> {
  if (enforcement !== "active") return;
  const budget = new MatchBudget();
  function refuse(field: string, fault: Fault): void {
    if (fault) throw new Invalid({ field, code: "invalid", message: `${field} can match nothing. ${fault}` });
  }
  for (const [index, rule] of rules.entries()) refuse(`rules.${index}`, faultInRule(rule, target, budget));
  if (!conditions) {
    if (rules.length === 0) return;
    if (type === "Organization") refuse("conditions", "Without conditions, the rules apply to no repository.");
    if (target !== "push") refuse("conditions", `Without ref_name, the rules apply to no ${target}.`);
    return;
  }
  const { ref_name, repository_name, repository_id, repository_property } = conditions;
  if (target === "branch" || target === "tag") refuse("conditions.ref_name", faultInRefNames(ref_name, target, budget));
  if (repository_name) refuse("conditions.repository_name", faultInRepoNames(repository_name, budget));
  if (repository_id) refuse("conditions.repository_id", ifEmpty(repository_id.repository_ids, "repository_ids"));
  if (repository_property)
    refuse("conditions.repository_property", faultInProperties(repository_property, await propertiesOf(db, id)));
}
