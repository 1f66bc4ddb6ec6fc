import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../db.ts";
import { Verifier } from "../git/verification.ts";
import type { Rule } from "./demands.ts";
import { judgeFiles } from "./file-rules.ts";
import type { PushFacts } from "./push.ts";
import { judgeText } from "./text-rules.ts";

/** Why the push breaks the rule, or undefined if it does not. */
export type Reason = string | undefined;

/** About pull requests and scans, which do not exist here. A rule suite leaves them out. */
export const storedOnly: ReadonlySet<Rule["type"]> = new Set([
  "required_deployments",
  "workflows",
  "code_scanning",
  "assistant_code_review",
]);

async function judgeSignatures(facts: PushFacts): Promise<Reason> {
  const verifier = new Verifier({ db: facts.db, now: facts.push.now });
  for (const commit of await facts.commits()) {
    const { verified, reason } = await verifier.verify(commit);
    if (!verified) return `Commits must have verified signatures. ${commit.sha} has none (${reason}).`;
  }
  return undefined;
}

const stateWords = { pending: "pending", failure: "failing", error: "errored" };

async function judgeStatuses({ db, push }: PushFacts, { parameters }: Schemas["StatusChecksRule"]): Promise<Reason> {
  if (!push.after || (!push.before && parameters.do_not_enforce_on_create)) return undefined;
  const statuses = await db
    .selectFrom("statuses")
    .leftJoin("apps", "apps.bot_id", "statuses.creator_id")
    .select(["context_key", "state", "apps.id as appId"])
    .where("repo_id", "=", push.repoId)
    .where("sha", "=", push.after)
    .where("latest", "=", 1)
    .execute();
  const latest = new Map(statuses.map((status) => [status.context_key, status]));
  const reasons = parameters.required_status_checks.flatMap(({ context, integration_id }) => {
    const status = latest.get(nameKey(context));
    const check = `Required status check "${context}"`;
    if (!status) return `${check} is expected.`;
    if (integration_id && status.appId !== integration_id) return `${check} was not set by the expected app.`;
    return status.state === "success" ? [] : `${check} is ${stateWords[status.state]}.`;
  });
  return reasons.join(" ") || undefined;
}

/** Clients recognize these sentences, so they follow the public service's. */
export async function judge(facts: PushFacts, rule: Rule): Promise<Reason> {
  const { name, before, after } = facts.push;
  const kind = name.startsWith("refs/tags/") ? "tag" : "branch";
  const moves = before !== null && after !== null;
  const when = (isBroken: boolean, reason: string): Reason => (isBroken ? reason : undefined);
  switch (rule.type) {
    case "creation":
      return when(!before, "Cannot create ref due to creations being restricted.");
    case "update":
      return when(moves, "Cannot update this protected ref.");
    case "deletion":
      return when(!after, `Cannot delete this ${kind}`);
    case "non_fast_forward":
      return when(await facts.losesCommits(), `Cannot force-push to this ${kind}`);
    case "lock_branch":
      return when(before !== null, "Cannot change this locked branch");
    case "authorization":
      return when(before !== null || rule.onCreation, "You're not authorized to push to this branch.");
    case "pull_request":
      return when(moves, "Changes must be made through a pull request.");
    case "required_linear_history": {
      const merge = (await facts.commits()).find(({ parents }) => parents.length > 1);
      return merge && `This ${kind} must not contain merge commits. ${merge.sha} is one.`;
    }
    case "required_signatures":
      return judgeSignatures(facts);
    case "required_status_checks":
      return judgeStatuses(facts, rule);
    case "branch_name_pattern":
    case "tag_name_pattern":
    case "commit_message_pattern":
    case "commit_author_email_pattern":
    case "committer_email_pattern":
      return judgeText(facts, rule);
    case "file_path_restriction":
    case "file_extension_restriction":
    case "max_file_path_length":
    case "max_file_size":
      return judgeFiles(facts, rule);
    default:
      return undefined;
  }
}
