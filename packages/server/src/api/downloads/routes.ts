import { type AccessRule, accessTable } from "@forgeline/contract";
import { found, NotFound } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { drawBadge, findWorkflow } from "../../modules/actions/index.ts";
import { findGist, findRevision, gitRepoOf } from "../../modules/gists/index.ts";
import { type DownloadFolder, type DownloadPlace, readDownloadLink } from "../../modules/refs/index.ts";
import { findRenamedRepo, findRepo, type Repo } from "../../modules/repos/index.ts";
import { assertCurrent, authenticateByHash } from "../http/authenticate.ts";
import { authorize, visibilityFor } from "../http/authorize.ts";
import { corsHeaders } from "../http/cors.ts";
import { serveCaller } from "../http/serve-caller.ts";
import { findSession } from "../http/session.ts";
import { svgResponse } from "../images/headers.ts";
import type { Meter } from "../rate-limit/meter.ts";
import type { Answer } from "../rest/answer.ts";
import { serveArchive } from "./archives.ts";
import { servePullText } from "./pull-texts.ts";
import { serveRawFile } from "./raw-files.ts";
import { serveReleaseAsset } from "./release-assets.ts";

// A repository's raw files, archives and release assets. `modules/refs/download-links.ts` makes the URLs of the first two.

const rules = {
  raw: accessTable.getContent,
  tarball: accessTable.downloadTarball,
  zipball: accessTable.downloadZipball,
};

const headers = {
  // Access is checked on every use, also of a stored copy.
  "Cache-Control": "private, no-cache",
  Vary: "Authorization, Cookie",
};

/** As on GitHub, a download takes nothing from the hourly budget. The secondary limits still hold. */
const rateLimit = { resource: "core", free: true, createsContent: false } as const;

function segmentsOf({ target }: Call): string[] {
  try {
    if (!target.path.includes("%00")) return target.path.split("/").slice(1).map(decodeURIComponent);
  } catch {
    // A broken escape names nothing either.
  }
  throw new NotFound();
}

/** A header decides if there is one, so that a link that has expired still works for a caller with a token. */
async function readerOf(
  { request, services, target }: Call,
  caller: Viewer,
  place: DownloadPlace,
): Promise<{ viewer: Viewer; repoId?: number }> {
  const text = new URLSearchParams(target.query).get("token");
  if (text === null || request.headers.has("authorization")) return { viewer: caller };
  const { tokenHash, repoId } = await readDownloadLink(services.store.read, services, place, text);
  const viewer = found(await authenticateByHash(services.store.read, tokenHash, false));
  assertCurrent(viewer, services.clock.now());
  return { viewer, repoId };
}

async function openRepo(call: Call, viewer: Viewer, rule: AccessRule, owner: string, name: string): Promise<Repo> {
  const [db, visibility] = [call.services.store.read, visibilityFor(viewer, rule)];
  return found((await findRepo(db, visibility, owner, name)) ?? (await findRenamedRepo(db, visibility, owner, name)));
}

async function admit(call: Call, caller: Viewer, folder: DownloadFolder): Promise<{ repo: Repo } & DownloadPlace> {
  const [db, rule] = [call.services.store.read, rules[folder]];
  const [, , owner = "", name = "", ref = "", ...rest] = segmentsOf(call);
  const place = { folder, ref, path: rest.join("/") };
  const { viewer, repoId } = await readerOf(call, caller, place);
  const repo = await openRepo(call, viewer, rule, owner, name);
  if (repoId !== undefined && repoId !== repo.id) throw new NotFound();
  await authorize(db, viewer, rule, { repo }, false);
  return { repo, ...place };
}

async function serveMetered(
  call: Call,
  id: string,
  serve: (caller: Viewer, meter: Meter) => Promise<Response>,
): Promise<Response> {
  const session = await findSession(call);
  const format = {
    // What a cookie opened is for no other origin, not even as an image.
    headers: {
      ...(session ? { "Cross-Origin-Resource-Policy": "same-origin" } : corsHeaders(call.services.dialect)),
      ...headers,
    },
    refuse: ({ body, status, headers }: Answer) => new Response(body, { status, headers }),
  };
  return serveCaller(session?.call ?? call, format, async (_, caller, meterFor) => {
    const meter = meterFor({ id, method: "get", rateLimit });
    await meter.charge();
    return serve(caller, meter);
  });
}

function serve(call: Call, folder: DownloadFolder): Promise<Response> {
  return serveMetered(call, folder, async (caller, meter) => {
    const { repo, ref, path = "" } = await admit(call, caller, folder);
    if (folder === "raw") return meter.time(() => serveRawFile(call, repo, ref, path), undefined);
    if (path) throw new NotFound();
    return serveArchive(call, caller, repo, ref, folder === "zipball" ? "zip" : "tar.gz");
  });
}

function serveAsset(call: Call): Promise<Response> {
  return serveMetered(call, "release asset", async (caller) => {
    const [db, rule] = [call.services.store.read, accessTable.getReleaseAsset];
    const [owner = "", name = "", , ...rest] = segmentsOf(call);
    const repo = await openRepo(call, caller, rule, owner, name);
    return serveReleaseAsset(call, { db, repo, viewer: await authorize(db, caller, rule, { repo }, false) }, rest);
  });
}

export const assetRoutes: RawRoute[] = ["download/*", "latest/download/:name"].map((path) => ({
  method: "get",
  path: `/:owner/:repo/releases/${path}`,
  serve: serveAsset,
}));

export const repoDownloadRoutes: RawRoute[] = (["raw", "tarball", "zipball"] as const).map((folder) => ({
  method: "get",
  path: `/-/${folder}/*`,
  serve: (call) => serve(call, folder),
}));

/** A pull request's `diff_url` and `patch_url`. */
export const pullTextRoute: RawRoute = {
  method: "get",
  path: "/:owner/:repo/pull/:file{[0-9]+\\.[a-z]+}",
  serve: (call) =>
    serveMetered(call, "pull text", async (caller) => {
      const [[owner = "", name = "", , file = ""], rule] = [segmentsOf(call), accessTable.getPull];
      const repo = await openRepo(call, caller, rule, owner, name);
      await authorize(call.services.store.read, caller, rule, { repo }, false);
      return servePullText(call, caller, repo, file);
    }),
};

function serveGistFile(call: Call): Promise<Response> {
  return serveMetered(call, "gist file", async (_, meter) => {
    const [db, [, name = "", , ...rest]] = [call.services.store.read, segmentsOf(call)];
    const gist = found(await findGist(db, name));
    const [file = "", sha = gist.head] = rest.reverse();
    found(await findRevision(db, gist.id, sha));
    return meter.time(() => serveRawFile(call, gitRepoOf(gist), sha, file), undefined);
  });
}

/** The `raw_url` of a gist's file, and the same for the newest revision. */
export const gistFileRoutes: RawRoute[] = [":sha/:file", ":file"].map((path) => ({
  method: "get",
  path: `/gist/:id{[0-9a-f]{32}}/raw/${path}`,
  serve: serveGistFile,
}));

function serveBadge(call: Call): Promise<Response> {
  return serveMetered(call, "badge", async (caller) => {
    const [db, rule] = [call.services.store.read, accessTable.listRunsOfWorkflow];
    const [owner = "", name = "", , , file = ""] = segmentsOf(call).slice(-6);
    const repo = await openRepo(call, caller, rule, owner.replace(/^@/, ""), name);
    await authorize(db, caller, rule, { repo }, false);
    const { branch, event } = Object.fromEntries(new URLSearchParams(call.target.query.replaceAll("%00", "")));
    return svgResponse(await drawBadge(db, repo, found(await findWorkflow(db, repo.id, file)), { branch, event }));
  });
}

/** A workflow's `badge_url`. */
export const badgeRoutes: RawRoute[] = ["", "/-"].map((prefix) => ({
  method: "get",
  path: `${prefix}/:owner/:repo/actions/workflows/:workflow/badge.svg`,
  serve: serveBadge,
}));
