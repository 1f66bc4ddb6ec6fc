import type { AccessRule, PermissionNeed, Role } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { Forbidden, type Refusal, Unauthorized } from "../../kernel/errors.ts";
import type { Parents } from "../../kernel/http/handler.ts";
import {
  archivedRefusal,
  covers,
  holdsLevel,
  lockedRefusal,
  notAccessible,
  reachesRepo,
  repoRole,
  suspendedRefusal,
  type Viewer,
  type Visibility,
} from "../../modules/access/index.ts";
import { askedByForkJob } from "../../modules/actions/index.ts";
import { holdsRoleWith } from "../../modules/orgs/index.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";

function holdsScope(scopes: ReadonlySet<string>, rule: AccessRule, onPrivateRepo: boolean): boolean {
  return rule.scopes.some((scope) => scopes.has(scope) && !(onPrivateRepo && scope === "public_repo"));
}

/** A narrow scope such as `repo:status` opens a private repository for the operations that name it, and no others. */
export function visibilityFor({ visibility, scopes }: Viewer, rule: AccessRule): Visibility {
  return !visibility.seesPrivate && scopes && holdsScope(scopes, rule, true)
    ? { ...visibility, seesPrivate: true }
    : visibility;
}

const reachedRepo = compileOnce((db: Db, { id, ...visibility }: Visibility & { id: number }) =>
  db.selectFrom("repos").select("id").where("id", "=", id).where(reachesRepo(visibility)),
);

async function holdsPermission(
  db: Db,
  viewer: Viewer,
  need: PermissionNeed,
  { repo, org, enterprise }: Parents,
): Promise<boolean> {
  // Every token may read the metadata of what it can see.
  if (need.name === "metadata" && need.level === "read") return true;
  if (!viewer.visibility.granted || !holdsLevel(viewer.permissions ?? {}, need.name, need.level)) return false;
  if (need.target === "user") return true;
  if (need.target === "enterprise") return enterprise?.covered === true;
  if (need.target === "repository" && repo) {
    // A private repository is found only by a token that reaches it, so reading needs no second look.
    const reads = need.level === "read";
    return (
      repo.role > repoRole.none || reads || (await reachedRepo(db, { ...viewer.visibility, id: repo.id })).length > 0
    );
  }
  return covers(db, viewer, org?.id ?? repo?.owner_id ?? viewer.actor?.id ?? 0);
}

function wrongKindRefusal(viewer: Viewer, { tokens }: AccessRule): Refusal {
  if (viewer.kind === "anonymous" || viewer.kind === "oauth-client") return new Unauthorized();
  if (tokens.includes("oauth-client"))
    return new Unauthorized("Requires a client id and secret, by Basic authentication");
  if (tokens.every((kind) => kind === "app-jwt")) return new Unauthorized("A JSON web token could not be decoded");
  return notAccessible(viewer);
}

/** The refusal if the token's kind, scopes or permissions do not allow the operation. Roles are checked later. */
async function grantRefusal(
  db: Db,
  viewer: Viewer,
  rule: AccessRule,
  parents: Parents,
): Promise<(() => Refusal) | undefined> {
  const { kind, scopes } = viewer;
  if (rule.tokens.length === 0) {
    return kind === "anonymous" ? undefined : () => new Forbidden("This operation must be called without credentials.");
  }
  if (kind === "anonymous" || !rule.tokens.includes(kind)) return () => wrongKindRefusal(viewer, rule);
  if (scopes) {
    const onPrivateRepo = parents.repo?.private === 1;
    if (rule.scopes.length === 0 || holdsScope(scopes, rule, onPrivateRepo)) return undefined;
    return () => new Forbidden(`This operation needs a token with one of these scopes: ${rule.scopes.join(", ")}`);
  }
  for (const needs of rule.permissions) {
    let holdsAll = true;
    for (const need of needs) holdsAll &&= await holdsPermission(db, viewer, need, parents);
    if (holdsAll) return undefined;
  }
  return rule.permissions.length === 0 ? undefined : () => notAccessible(viewer);
}

type RoleCheck = [holds: (parents: Parents, viewer: Viewer) => boolean, refusal: string];

const atLeast =
  (role: number) =>
  ({ repo }: Parents): boolean =>
    repo !== undefined && repo.role >= role;

const roleChecks: Record<Role, RoleCheck> = {
  none: [() => true, ""],
  // The repository was found, so the caller can read it.
  "repo-read": [({ repo }) => repo !== undefined, ""],
  "repo-triage": [atLeast(repoRole.triage), "Must have triage access to repository"],
  "repo-write": [atLeast(repoRole.write), "Must have push access to repository"],
  "repo-maintain": [atLeast(repoRole.maintain), "Must have maintain access to repository"],
  "repo-admin": [atLeast(repoRole.admin), "Must have admin rights to Repository."],
  "org-member": [({ org }) => Boolean(org?.viewer_role), "Must be a member of the organization"],
  "org-owner": [({ org }) => org?.viewer_role === "admin", "Must be an owner of the organization"],
  // A team that the caller cannot see is not found, and the pipeline answers 404 next.
  "team-read": [() => true, ""],
  "team-maintainer": [
    ({ team }) => team?.viewer_maintains !== 0,
    "You must be an organization owner or team maintainer to do that.",
  ],
  "enterprise-admin": [
    ({ enterprise }) => enterprise?.viewerIsAdmin === true,
    "Must be an administrator of the enterprise",
  ],
  "site-admin": [(_, { actor }) => actor?.site_admin === 1, "Must be a site administrator"],
};

/** An enterprise or organization role stands in for the role that the operation asks for. */
async function isDelegated(
  db: Db,
  { visibility }: Viewer,
  rule: AccessRule,
  { enterprise, org, repo }: Parents,
): Promise<boolean> {
  if (rule.orRoleWith.some((name) => enterprise?.viewerPermissions.includes(name))) return true;
  if (repo?.viewer_manages_security && rule.orRoleWith.includes("manage_security_products")) return true;
  // `viewer_role` is also null if the token does not cover the organization.
  if (!org?.viewer_role || visibility.userId === null) return false;
  return holdsRoleWith(db, org.id, visibility.userId, rule.orRoleWith);
}

/** Opening an issue needs only the read role, but a permission to write to the repository. Starring needs neither. */
const needsRepoWrite = ({ permissions }: AccessRule): boolean =>
  permissions.flat().some(({ target, level }) => target === "repository" && level === "write");

/**
 * Enforces an operation's `x-access`. Returns the viewer that the handler works for: on a public operation, a token
 * that lacks the scope or permission is treated like no token.
 */
export async function authorize(
  db: Db,
  viewer: Viewer,
  rule: AccessRule,
  parents: Parents,
  writes: boolean,
): Promise<Viewer> {
  const asked =
    rule.orForkRun && viewer.token && parents.repo && (await askedByForkJob(db, parents.repo, viewer.token.id));
  const refusal = await grantRefusal(db, asked ? { ...viewer, permissions: asked } : viewer, rule, parents);
  if (refusal && rule.public && !parents.repo?.private)
    return { ...viewer, visibility: { ...viewer.visibility, granted: false, seesPrivate: false } };
  if (refusal) throw refusal();

  const [holdsRole, message] = roleChecks[rule.role];
  const aboutSelf = rule.orSelf && parents.account !== undefined && parents.account.id === viewer.visibility.userId;
  const allowed = aboutSelf || holdsRole(parents, viewer) || (await isDelegated(db, viewer, rule, parents));
  if (!allowed) throw new Forbidden(message);

  if (writes && parents.repo?.suspended && !rule.scopes.includes("delete_repo")) throw suspendedRefusal();
  const changesRepo = writes && rule.role.startsWith("repo-") && rule.role !== "repo-read";
  if (changesRepo && parents.repo?.archived && !rule.whenArchived) throw archivedRefusal();
  if (writes && parents.repo?.locked_by_id && (changesRepo || needsRepoWrite(rule))) throw lockedRefusal();
  return viewer;
}
