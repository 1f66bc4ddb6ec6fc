import type { ActionRule } from "./settings.ts";

export const serviceOwners = ["actions", "github"];
/** The server has no marketplace to ask, so these stand for its verified creators. */
const verifiedCreators = ["aws-actions", "azure", "docker", "google-github-actions", "hashicorp"];

export const commitId = /^[0-9a-f]{40}$/i;
const imageDigest = /^sha256:[0-9a-f]{64}$/;
/** In a URL or a path, `acme/../globex/lab` is not acme's. */
const parentSegment = /(^|[/\\@])(\.|%2e){2}([/\\@]|$)/i;

function split(uses: string): { name: string; ref: string } {
  const at = uses.indexOf("@");
  return at < 0 ? { name: uses, ref: "" } : { name: uses.slice(0, at), ref: uses.slice(at + 1) };
}

/** Letter case counts only in a branch or tag. */
function canonical(uses: string): string {
  const { name, ref } = split(uses.trim());
  return name.toLowerCase() + (ref && `@${commitId.test(ref) ? ref.toLowerCase() : ref}`);
}

/** Matches each piece between `*`s at its first occurrence, so there is no backtracking. */
function matcher(pattern: string): (text: string) => boolean {
  const [head = "", ...pieces] = canonical(pattern).split(/\*+/);
  const tail = pieces.pop();
  if (tail === undefined) return (text) => text === head;
  return (text) => {
    if (!text.startsWith(head) || !text.endsWith(tail)) return false;
    let position = head.length;
    for (const piece of pieces) {
      const start = text.indexOf(piece, position);
      if (start < 0) return false;
      position = start + piece.length;
    }
    return position <= text.length - tail.length;
  };
}

export const isBlock = (pattern: string): boolean => pattern.startsWith("!");

/**
 * Tests whether a rule allows an action, ignoring `!` patterns. For a pattern, it tests all that the pattern matches.
 */
export function allowMatcher(rule: ActionRule, localOwners: Set<string>): (uses: string) => boolean {
  if (rule.allowed_actions === "all") return () => true;
  const selected = rule.allowed_actions === "selected";
  const owners = new Set([
    ...localOwners,
    ...(selected && rule.service_owned_allowed ? serviceOwners : []),
    ...(selected && rule.verified_allowed ? verifiedCreators : []),
  ]);
  const patterns = selected ? rule.patterns_allowed.filter((pattern) => !isBlock(pattern)).map(matcher) : [];
  return (uses) => {
    const action = canonical(uses);
    return owners.has(action.split("/", 1)[0] ?? "") || patterns.some((matches) => matches(action));
  };
}

function isPinned(action: string): boolean {
  const { name, ref } = split(action);
  if (name.startsWith("docker://")) return imageDigest.test(ref);
  return commitId.test(ref);
}

/** Gives the reason why one level's rule refuses a `uses`, if it does. */
export function actionChecker(
  rule: ActionRule,
  localOwners: Set<string>,
): (uses: string, kind?: "action" | "workflow") => string | undefined {
  const isAllowed = allowMatcher(rule, localOwners);
  const patterns = rule.allowed_actions === "selected" ? rule.patterns_allowed : [];
  const blocks = patterns.filter(isBlock).map((pattern) => matcher(pattern.slice(1)));
  return (uses, kind = "action") => {
    if (uses.startsWith("./")) return undefined;
    const action = canonical(uses);
    if (rule.allowed_actions !== "all" && parentSegment.test(action)) return 'does not allow ".." in a name';
    if (blocks.some((matches) => matches(action))) return "blocks it";
    if (!isAllowed(action)) return `allows only ${rule.allowed_actions === "selected" ? "selected" : "local"} actions`;
    // As on GitHub, a called workflow may still be named by a tag or a branch.
    return kind === "action" && rule.sha_pinning_required && !isPinned(action)
      ? "requires a full-length commit SHA"
      : undefined;
  };
}
