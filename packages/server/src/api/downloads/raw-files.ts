import { typeOfMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { describeObject } from "../../git/objects.ts";
import type { GitRepo } from "../../git/refs.ts";
import { findEntry, treeReader } from "../../git/trees.ts";
import { found, NotFound } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { readRawBlob, resolveCommit } from "../../modules/refs/index.ts";
import { matchesTag, notModified } from "../rest/conditional.ts";
import { responseFor } from "../rest/large-bodies.ts";

/** A symbolic link is served as its target's name. Following it would let a link to one file open another. */
export async function serveRawFile(
  { request, services }: Call,
  repo: GitRepo,
  ref: string,
  path: string,
): Promise<Response> {
  const db = services.store.read;
  const { tree } = await readCommit(db, repo.id, found(await resolveCommit(db, repo, ref)));
  const { mode, sha } = found(await findEntry(treeReader(db, repo.id), tree, path));
  if (typeOfMode(mode) !== "blob") throw new NotFound();
  const answer = { status: 200, body: null, headers: { ETag: `"${sha}"` } };
  if (matchesTag(request.headers, answer)) return responseFor(request, notModified(answer), answer.headers);

  const { size } = found(await describeObject(db, repo.id, sha));
  const { bytes = null, file, isText } = await readRawBlob(db, { repoId: repo.id, sha, size });
  const type = isText ? "text/plain; charset=utf-8" : "application/octet-stream";
  return responseFor(request, { ...answer, body: bytes, file }, { ...answer.headers, "Content-Type": type });
}
