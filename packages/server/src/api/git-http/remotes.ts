import { type AccessRule, accessTable } from "@forgeline/contract";
import { branchRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { Forbidden, NotFound, Unauthorized } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import { repoRole, type Viewer } from "../../modules/access/index.ts";
import type { AccountRef } from "../../modules/accounts/index.ts";
import { branchesOpenTo } from "../../modules/pulls/index.ts";
import type { PushCommand } from "../../modules/refs/index.ts";
import { findRenamedRepo, findRepo, type Repo } from "../../modules/repos/index.ts";
import { authorize, visibilityFor } from "../http/authorize.ts";
import { type ServeCaller, serveCaller } from "../http/serve-caller.ts";
import type { Answer } from "../rest/answer.ts";

// What git and Git LFS share: a path that starts with `/{owner}/{repo}.git`, and the access rules of the git data API.

export const remotePath = "/:owner/:repo";
const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/** Git sends its credentials only after this. */
export const challenge = { "WWW-Authenticate": 'Basic realm="forgeline"' };

/** A route under a remote's URL. */
export const remoteRoute = (
  method: RawRoute["method"],
  ending: string,
  refuse: (answer: Answer) => Response,
  serve: ServeCaller,
): RawRoute => ({
  method,
  path: `${remotePath}/${ending}`,
  serve: (call) => serveCaller(call, { headers, refuse }, serve),
});

async function findRemote(db: Db, { target }: Call, caller: Viewer, rule: AccessRule): Promise<Repo> {
  const [, owner = "", folder = ""] = target.path.split("/");
  const name = folder.replace(/\.git$/i, "");
  const visibility = visibilityFor(caller, rule);
  const repo = (await findRepo(db, visibility, owner, name)) ?? (await findRenamedRepo(db, visibility, owner, name));
  if (!repo) throw caller.kind === "anonymous" ? new Unauthorized() : new NotFound("Repository not found.");
  return repo;
}

export async function admitReader(db: Db, call: Call, caller: Viewer): Promise<Repo> {
  const repo = await findRemote(db, call, caller, accessTable.getBlob);
  await authorize(db, caller, accessTable.getBlob, { repo }, false);
  return repo;
}

interface Writer {
  repo: Repo;
  actor: AccountRef;
}

async function authorizeWriter(db: Db, caller: Viewer, repo: Repo): Promise<Writer> {
  await authorize(db, caller, accessTable.createRef, { repo }, true);
  if (!caller.actor) throw new Unauthorized();
  return { repo, actor: caller.actor };
}

export const admitWriter = async (db: Db, call: Call, caller: Viewer): Promise<Writer> =>
  authorizeWriter(db, caller, await findRemote(db, call, caller, accessTable.createRef));

export interface AdmittedPusher extends Writer {
  assertMayPush(command: PushCommand): void;
}

/** As `admitWriter`, but the writers of a pull request's base may also move a head that its author has opened to them. */
export async function admitPusher(db: Db, call: Call, caller: Viewer): Promise<AdmittedPusher> {
  const repo = await findRemote(db, call, caller, accessTable.createRef);
  const offered = repo.role < repoRole.write && caller.actor ? await branchesOpenTo(db, caller.visibility, repo) : [];
  if (offered.length === 0) return { ...(await authorizeWriter(db, caller, repo)), assertMayPush() {} };
  const { actor } = await authorizeWriter(db, caller, { ...repo, role: repoRole.write });
  function assertMayPush({ name, from, to }: PushCommand): void {
    if (!from || !to || !offered.map(branchRef).includes(name))
      throw new Forbidden("A maintainer may only move the head branch of a pull request that allows it.");
  }
  return { repo, actor, assertMayPush };
}
