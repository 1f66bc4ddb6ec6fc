import { accessTable } from "@forgeline/contract";
import { typeOfObject } from "../../git/objects.ts";
import { attachPack, withQuarantine } from "../../git/packs/repo-packs.ts";
import type { Pack } from "../../git/packs/tables.ts";
import { branchRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { Conflict, Forbidden, found } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Viewer } from "../../modules/access/index.ts";
import {
  applyRevisions,
  assertOwner,
  findGist,
  type Gist,
  gistBranch,
  gitRepoOf,
  prepareRevisions,
} from "../../modules/gists/index.ts";
import type { PushCommand } from "../../modules/refs/index.ts";
import { authorize } from "../http/authorize.ts";
import { writeAsCaller } from "../http/write-as-caller.ts";
import { receivePush } from "./push.ts";
import { reportable } from "./report.ts";

/** The gist that a remote's path names. Any other path is a repository's, even under an account called `gist`. */
export async function remoteGist(db: Db, { target }: Call): Promise<Gist | undefined> {
  const name = /^\/gist\/([0-9a-f]{32})(\.git)?\//.exec(target.path)?.[1];
  return name === undefined ? undefined : findGist(db, name);
}

export async function admitGistPusher(db: Db, caller: Viewer, gist: Gist): Promise<void> {
  await authorize(db, caller, accessTable.updateGist, {}, true);
  assertOwner(caller.actor, gist);
}

async function moveGist(call: Call, caller: Viewer, commands: PushCommand[], pack: Pack | undefined): Promise<void> {
  const { read } = call.services.store;
  const [{ name, from, to } = {} as Partial<PushCommand>, other] = commands;
  if (other || name !== branchRef(gistBranch) || !to)
    throw new Forbidden(`A gist has the one branch ${gistBranch}, and no tags.`);
  const gist = found(await remoteGist(read, call));
  if (from !== gist.head) throw new Conflict("The ref has changed since it was read; fetch first");
  const db = withQuarantine(read, pack);
  if ((await typeOfObject(db, gist.repo_id, to)) !== "commit") throw new Conflict(`There is no commit ${to}.`);
  if (to === from) return;

  const next = await prepareRevisions(db, gist, to, call.request.signal);
  await writeAsCaller(call, caller, async (tx, viewer) => {
    const current = found(await remoteGist(tx.db, call));
    await admitGistPusher(tx.db, viewer, current);
    if (pack) await attachPack(tx.db, current.repo_id, pack, tx.now);
    await applyRevisions(tx, current, next);
  });
}

/** It is taken or refused as a whole. */
export const answerGistPush = (call: Call, caller: Viewer, gist: Gist): Promise<Buffer> =>
  receivePush(call, caller, gitRepoOf(gist), async ({ pack }, { commands }) => {
    try {
      await moveGist(call, caller, commands, pack);
      return new Map();
    } catch (error) {
      const refusal = reportable(call, error);
      return new Map(commands.map((command) => [command, refusal]));
    }
  });
