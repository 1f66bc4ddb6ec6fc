// What the documentation says of merging, in as few lines as will do. It imports nothing of the server.

export type Method = "merge" | "squash" | "rebase";
export const methods: Method[] = ["merge", "squash", "rebase"];

/** ada is an administrator, and cy an outsider. bo is in the team Core, and dee in Docs. */
export const writers = ["ada", "bo", "dee", "eve"];
/** By folder. */
const codeOwners: Record<string, string> = { src: "bo", docs: "dee" };

/** Each text is one line that is never written twice, so two changes of one path always conflict. */
export type Files = Record<string, string>;

export interface Commit {
  sha: string;
  files: Files;
}

/** A branch's protection, or a ruleset that is active. */
export interface Policy {
  reviews?: { approvals: number; stale: boolean; owners: boolean; lastPush: boolean; methods: Method[] };
  threads: boolean;
  checks: { name: string; fromApp: boolean }[];
  strict: boolean;
  linear: boolean;
  locked: boolean;
  pushers?: string[];
  /** `merges` is a bypass for pull requests only, and `reviews` one of the review rules only. */
  bypass: Record<string, "all" | "merges" | "reviews">;
}

export interface Verdict {
  id: number;
  state: "approved" | "changes" | "dismissed" | "stale";
  /** The version of the diff that was reviewed. */
  version: number;
}

export interface Pull {
  number: number;
  author: string;
  /** The path of the head's repository. */
  repo: string;
  branch: string;
  head: string;
  /** The merge base. */
  from: Commit;
  changes: Files;
  /** Counts the pushes that changed the diff. `pusher` made the last of them. */
  version: number;
  pusher: string;
  /** Earlier heads that are still among its commits. */
  earlier: { sha: string; version: number }[];
  draft: boolean;
  /** Each reviewer's last. */
  verdicts: Map<string, Verdict>;
  /** Whether each is resolved. */
  threads: boolean[];
  /** The latest status and check run of each name, on the head. Only the app makes runs, and only users statuses. */
  checks: Map<string, { name: string; fromApp: boolean; passed: boolean }>;
  autoMerge?: { by: string; method: Method };
}

export interface Repository {
  main: Commit;
  methods: Method[];
  policies: Map<string, Policy>;
}

/** What a refusal says of each. */
export const wording = {
  conflict: /merge conflicts/,
  draft: /still a draft/,
  setting: /are not allowed on this repository/,
  approvals: /At least \d approving review/,
  changes: /requesting changes/,
  owners: /code owner review/,
  lastPush: /other than the last pusher/,
  threads: /comments must be resolved/,
  checks: /Required status check/,
  strict: /not up to date/,
  linear: /must not contain merge commits/,
  method: /are not allowed on this repository/,
  locked: /locked branch|Cannot update this protected ref/,
  pushers: /not authorized to push/,
};
export type Rule = keyof typeof wording;
/** Whether each rule that applies is met. */
export type Findings = [Rule, boolean][];

export const unmet = (findings: Findings): Rule[] => [...new Set(findings.flatMap(([rule, met]) => (met ? [] : rule)))];

export const ownersOf = (pull: Pull): string[] =>
  Object.keys(pull.changes).flatMap((path) => codeOwners[path.split("/")[0] ?? ""] ?? []);

export const conflicts = ({ main }: Repository, { changes, from }: Pull): boolean =>
  Object.keys(changes).some((path) => main.files[path] !== from.files[path]);

export const dismissesStale = ({ policies }: Repository): boolean =>
  [...policies.values()].some(({ reviews }) => reviews?.stale);

/** No bypass gets past these. */
export const obstacles = (repo: Repository, pull: Pull, method: Method): Findings => [
  ["conflict", !conflicts(repo, pull)],
  ["draft", !pull.draft],
  ["setting", repo.methods.includes(method)],
];

function judgeReviews(rule: NonNullable<Policy["reviews"]>, pull: Pull, method: Method): Findings {
  const verdicts = [...pull.verdicts].filter(([login]) => writers.includes(login) && login !== pull.author);
  const approvers = (ofThisDiff: boolean): string[] =>
    verdicts
      .filter(([, { state, version }]) => state === "approved" && (!ofThisDiff || version === pull.version))
      .map(([login]) => login);
  const counted = approvers(rule.stale);
  const findings: Findings = [];
  if (verdicts.length > 0) findings.push(["changes", verdicts.every(([, { state }]) => state !== "changes")]);
  if (rule.approvals > 0) findings.push(["approvals", counted.length >= rule.approvals]);
  if (rule.owners) findings.push(...ownersOf(pull).map((owner): Findings[0] => ["owners", counted.includes(owner)]));
  if (rule.lastPush) findings.push(["lastPush", approvers(true).some((login) => login !== pull.pusher)]);
  if (rule.methods.length < methods.length) findings.push(["method", rule.methods.includes(method)]);
  return findings;
}

function judgePolicy(policy: Policy, main: Commit, pull: Pull, method: Method, actor: string): Findings {
  const findings: Findings = policy.reviews ? judgeReviews(policy.reviews, pull, method) : [];
  if (policy.threads && pull.threads.length > 0) findings.push(["threads", pull.threads.every(Boolean)]);
  for (const { name, fromApp } of policy.checks) {
    const reported = [...pull.checks.values()].filter((check) => check.name === name && (check.fromApp || !fromApp));
    findings.push(["checks", reported.length > 0 && reported.every(({ passed }) => passed)]);
  }
  if (policy.strict && policy.checks.length > 0) findings.push(["strict", pull.from === main]);
  if (policy.linear) findings.push(["linear", method !== "merge"]);
  if (policy.locked) findings.push(["locked", false]);
  if (policy.pushers) findings.push(["pushers", policy.pushers.includes(actor)]);
  return findings;
}

export function judge(repo: Repository, pull: Pull, method: Method, actor: string, mayBypass: boolean): Findings {
  return [...repo.policies.values()].flatMap((policy) => {
    const bypass = mayBypass && policy.bypass[actor];
    if (bypass === "all" || bypass === "merges") return [];
    return judgePolicy(bypass ? { ...policy, reviews: undefined } : policy, repo.main, pull, method, actor);
  });
}

export const passesUnaided = (repo: Repository, pull: Pull, method: Method, actor: string): boolean =>
  unmet([...obstacles(repo, pull, method), ...judge(repo, pull, method, actor, false)]).length === 0;

export function mergeableState(repo: Repository, pull: Pull, viewer: string): string {
  if (conflicts(repo, pull)) return "dirty";
  if (pull.draft) return "draft";
  if (unmet(judge(repo, pull, "merge", viewer, false)).includes("strict")) return "behind";
  if (!methods.some((method) => passesUnaided(repo, pull, method, viewer))) return "blocked";
  return [...pull.checks.values()].every(({ passed }) => passed) ? "clean" : "unstable";
}

/** A new commit, straight to the base. */
export const mayPush = ({ policies }: Repository, actor: string): boolean =>
  [...policies.values()].every(({ bypass, reviews, checks, locked, pushers = writers }) => {
    if (bypass[actor] === "all") return true;
    return (!reviews || bypass[actor] === "reviews") && checks.length === 0 && !locked && pushers.includes(actor);
  });

/** The head has moved to `sha`. `changes` is the new diff, if the push made it another. */
export function notePush(repo: Repository, pull: Pull, sha: string, pusher: string, changes?: Files): void {
  pull.earlier.push({ sha: pull.head, version: pull.version });
  pull.head = sha;
  pull.checks.clear();
  if (!writers.includes(pusher)) pull.autoMerge = undefined;
  if (!changes) return;
  Object.assign(pull, { changes, pusher, version: pull.version + 1 });
  if (!dismissesStale(repo)) return;
  for (const verdict of pull.verdicts.values()) if (verdict.state === "approved") verdict.state = "stale";
}
