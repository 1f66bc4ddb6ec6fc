import { accessTable } from "@forgeline/contract";
import { authorize, sightFor } from "../domain/access/authorize.ts";
import type { Viewer } from "../domain/access/viewer.ts";
import type { AccountRef } from "../domain/accounts.ts";
import type { Db } from "../domain/db.ts";
import { NotFound, Unauthorized } from "../domain/errors.ts";
import { findRenamedRepo, findRepo, type Repo } from "../domain/repositories/lookup.ts";
import type { Answer } from "./answer.ts";
import type { Call } from "./call.ts";
import type { Page } from "./router.ts";
import { type ServeCaller, serveCaller } from "./serve-caller.ts";

// What git and Git LFS share: a path that starts with `/{owner}/{repo}.git`, and the access rules of the git data API.

export const remotePath = "/:owner/:repo";
const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/** Git sends its credentials only after this. */
export const challenge = { "WWW-Authenticate": 'Basic realm="forgeline"' };

/** A page under a remote's URL. */
export const remotePage = (
  method: Page["method"],
  ending: string,
  refuse: (answer: Answer) => Response,
  serve: ServeCaller,
): Page => ({
  method,
  path: `${remotePath}/${ending}`,
  serve: (call) => serveCaller(call, { headers, refuse }, serve),
});

async function admit(db: Db, { target }: Call, caller: Viewer, writes: boolean): Promise<Repo> {
  const rule = writes ? accessTable.createRef : accessTable.getBlob;
  const [, owner = "", folder = ""] = target.path.split("/");
  const name = folder.replace(/\.git$/i, "");
  const sight = sightFor(caller, rule);
  const repo = (await findRepo(db, sight, owner, name)) ?? (await findRenamedRepo(db, sight, owner, name));
  if (!repo) throw caller.kind === "anonymous" ? new Unauthorized() : new NotFound("Repository not found.");
  await authorize(db, caller, rule, { repo }, writes);
  return repo;
}

export const admitReader = (db: Db, call: Call, caller: Viewer): Promise<Repo> => admit(db, call, caller, false);

export async function admitWriter(db: Db, call: Call, caller: Viewer): Promise<{ repo: Repo; actor: AccountRef }> {
  const repo = await admit(db, call, caller, true);
  if (!caller.actor) throw new Unauthorized();
  return { repo, actor: caller.actor };
}
