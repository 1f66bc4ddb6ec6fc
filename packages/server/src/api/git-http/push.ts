import { stagePack } from "../../git/packs/stage.ts";
import type { Pack } from "../../git/packs/tables.ts";
import type { GitContext } from "../../git/program/context.ts";
import { indexPack } from "../../git/program/index-pack.ts";
import { requireGit } from "../../git/program/version.ts";
import { withWorkspace } from "../../git/program/workspace.ts";
import { type GitRepo, listGitRefs } from "../../git/refs.ts";
import { batches } from "../../kernel/db.ts";
import type { Call } from "../../kernel/http/call.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { warningsFor } from "../../kernel/http/warnings.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { fullName, type Repo } from "../../modules/repos/index.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { noteRefusal } from "../http/refusal-notes.ts";
import { gitContextOf } from "./git-context.ts";
import { flush, packet } from "./packets.ts";
import { noObject, type PushRequest, readPush } from "./push-request.ts";
import { updateRefs } from "./ref-updates.ts";
import { reportable, reportBadPack, reportRefs } from "./report.ts";

// A push is stored as the pack that came, at first as part of no repository. Its refs are judged against that, and
// only short transactions then attach the pack and move the refs.

const capabilities = "report-status delete-refs side-band-64k quiet atomic ofs-delta object-format=sha1";

export async function advertisePush({ services }: Call, repo: GitRepo): Promise<Buffer> {
  // If git is missing, this is where the client shows the reason.
  await requireGit();
  const refs = await listGitRefs(services.store.read, repo.id);
  const [first = `${noObject} capabilities^{}`, ...others] = refs.map(({ sha, name }) => `${sha} ${name}`);
  const pieces = [packet("# service=git-receive-pack\n"), flush, packet(`${first}\0${capabilities}\n`)];
  for (const lines of batches(others)) {
    await yieldIfDue();
    pieces.push(Buffer.concat(lines.map((line) => packet(`${line}\n`))));
  }
  return Buffer.concat([...pieces, flush]);
}

async function receivePack(context: GitContext, repo: GitRepo, request: PushRequest): Promise<Pack | undefined> {
  const { pack, commands } = request;
  if (!pack || commands.every(({ to }) => to === null)) return undefined;
  return withWorkspace(context, [repo.id], async (workspace) => {
    const file = await indexPack(workspace, pack);
    return file && stagePack(workspace, file);
  });
}

/** Stores the pack, has `update` move the refs, and reports to git. */
export async function receivePush(
  call: Call,
  caller: Viewer,
  repo: GitRepo,
  update: typeof updateRefs,
  repoPage?: string,
): Promise<Buffer> {
  const [request, context] = [await readPush(call), gitContextOf(call, caller)];
  let pack: Pack | undefined;
  try {
    pack = await receivePack(context, repo, request).finally(request.finish);
  } catch (error) {
    return reportBadPack(request, reportable(call, error));
  }
  const refusals = await update({ call, caller, context, repoId: repo.id, pack }, request);
  for (const refusal of refusals.values()) noteRefusal(call.request, refusal);
  return reportRefs(request, refusals, warningsFor(call.request.headers), repoPage);
}

export function answerPush(call: Call, caller: Viewer, repo: Repo): Promise<Buffer> {
  const repoPage = call.services.settings.pages ? call.web + accountPath(fullName(repo)) : undefined;
  return receivePush(call, caller, repo, updateRefs, repoPage);
}
