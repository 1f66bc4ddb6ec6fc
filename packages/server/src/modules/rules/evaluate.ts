import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../../kernel/db.ts";
import type { AppliedRule } from "./applied-rules.ts";
import { evaluateCodeScanning } from "./code-scanning.ts";
import { evaluateFileRule } from "./file-rules.ts";
import { evaluateMerge, evaluateThreads } from "./merge-rules.ts";
import type { PushFacts } from "./push.ts";
import { unmetAmong, unmetChecks } from "./required-checks.ts";
import { evaluateWorkflows } from "./required-workflows.ts";
import { evaluateCommitRule, evaluateNameRule } from "./text-rules.ts";

/** Why the push breaks the rule, or undefined if it does not. */
export type Reason = string | undefined;

/** A rule that asks for several things gives a reason for each that is missing. */
type Reasons = Reason | string[];

export const isStrict = ({ parameters }: Schemas["StatusChecksRule"]): boolean =>
  parameters.strict_required_status_checks_policy && parameters.required_status_checks.length > 0;

async function evaluateStatuses(facts: PushFacts, rule: Schemas["StatusChecksRule"]): Promise<Reasons> {
  const [{ db, push }, { parameters }] = [facts, rule];
  if (!push.after || (!push.before && parameters.do_not_enforce_on_create)) return undefined;
  const unmet = push.merge
    ? unmetAmong(await push.merge.pull.checks(), parameters.required_status_checks)
    : await unmetChecks(db, { repoId: push.repoId, sha: push.after }, parameters.required_status_checks);
  const reasons = unmet.map(({ reason }) => reason);
  if (isStrict(rule) && push.merge?.pull.isBehind)
    reasons.push("The head branch is not up to date with the base branch.");
  if (isStrict(rule) && (await facts.losesCommits()))
    reasons.push("The checked commit must be up to date with the branch.");
  return reasons;
}

async function evaluateDeployments(
  { db, push }: PushFacts,
  { parameters }: Schemas["DeploymentsRule"],
): Promise<Reason> {
  if (!push.after) return undefined;
  const deployed = await db
    .selectFrom("deployments")
    .select("environment_key")
    .distinct()
    .where("repo_id", "=", push.repoId)
    .where("sha", "=", push.merge?.pull.head ?? push.after)
    .where("succeeded", "=", 1)
    .execute();
  const keys = new Set(deployed.map(({ environment_key }) => environment_key));
  const missing = parameters.required_deployment_environments.filter((name) => !keys.has(nameKey(name)));
  return missing.length > 0 ? `Missing successful active ${missing.join(", ")} deployment.` : undefined;
}

/** Clients recognize these sentences, so they follow GitHub's. */
export async function evaluateRule(facts: PushFacts, applied: AppliedRule): Promise<Reasons> {
  const { rule } = applied;
  const { name, before, after, budget, syncsFork, merge } = facts.push;
  const kind = name.startsWith("refs/tags/") ? "tag" : "branch";
  const moves = before !== null && after !== null;
  const when = (isBroken: boolean, reason: string): Reason => (isBroken ? reason : undefined);
  switch (rule.type) {
    case "creation":
      return when(!before, "Cannot create ref due to creations being restricted.");
    case "update":
      if (syncsFork && rule.parameters?.update_allows_fetch_and_merge) return undefined;
      return when(moves, "Cannot update this protected ref.");
    case "deletion":
      return when(!after, `Cannot delete this ${kind}`);
    case "non_fast_forward":
      return when(await facts.losesCommits(), `Cannot force-push to this ${kind}`);
    case "lock_branch":
      return when(!(syncsFork && rule.allowsSync), "Cannot change this locked branch");
    case "authorization":
      return when(before !== null || rule.onCreation, "You're not authorized to push to this branch.");
    case "pull_request":
      if (merge) return evaluateMerge(merge, rule.parameters, budget);
      return when(moves, "Changes must be made through a pull request.");
    case "required_review_thread_resolution":
      return merge && evaluateThreads(merge.pull);
    case "required_linear_history":
      return facts.ofNewCommits(applied, async ({ nodes }) => {
        const found = nodes.find(({ parents }) => parents.length > 1);
        // The commit that a refused merge would have made is never stored.
        return found && `This ${kind} must not contain merge commits.${merge ? "" : ` ${found.sha} is one.`}`;
      });
    case "required_signatures": {
      if (merge?.method === "rebase")
        return "Base branch requires signed commits. Rebase merges cannot be automatically signed.";
      const commit = await facts.firstUnverified(applied);
      return commit && `Commits must have verified signatures. ${commit.sha} has none (${commit.reason}).`;
    }
    case "required_deployments":
      return evaluateDeployments(facts, rule);
    case "workflows":
      if (!after || (!before && rule.parameters.do_not_enforce_on_create)) return undefined;
      return evaluateWorkflows(rule.parameters.workflows, merge?.pull);
    case "code_scanning":
      return evaluateCodeScanning(facts, rule.parameters.code_scanning_tools);
    case "required_status_checks":
      return evaluateStatuses(facts, rule);
    case "branch_name_pattern":
    case "tag_name_pattern":
      return evaluateNameRule(facts.push, rule);
    case "commit_message_pattern":
    case "commit_author_email_pattern":
    case "committer_email_pattern":
      // Whoever rebases becomes the committer.
      if (rule.type === "committer_email_pattern" && merge?.isForecast && merge.method === "rebase") return undefined;
      return facts.ofNewCommits(applied, (gained) => evaluateCommitRule(gained, rule, budget));
    case "file_path_restriction":
    case "file_extension_restriction":
    case "max_file_path_length":
    case "max_file_size":
      if (after && !facts.push.commitAfter) return "A tag must lead to a commit, so that its files can be checked.";
      return facts.ofNewCommits(applied, (gained) => evaluateFileRule(gained, rule, budget));
    case "assistant_code_review":
      return undefined;
  }
}
