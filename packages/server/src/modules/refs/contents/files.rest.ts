import { posix } from "node:path";
import type { Schemas } from "@forgeline/contract";
import { decodeContent, encodeContent } from "../../../git/base64.ts";
import { isRegularFile, submoduleMode, symlinkMode, treeMode, typeOfMode } from "../../../git/format.ts";
import { parseGitmodules, type SubmoduleSetting, submoduleUrl } from "../../../git/gitmodules.ts";
import { readCommit } from "../../../git/history.ts";
import { describeObject, readObject, readObjectStart } from "../../../git/objects.ts";
import { branchRef, isEmptyRepo } from "../../../git/refs.ts";
import { maxSpecialBytes } from "../../../git/special-files.ts";
import { findEntry, type PathEntry, treeReader, withSizes } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import { Conflict, found, NotFound, Refusal } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, type Reply } from "../../../kernel/http/handler.ts";
import { refusalForMissing } from "../../../kernel/http/validation-errors.ts";
import { isMarkdown } from "../../../kernel/markup/index.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { unsigned } from "../../keys/index.ts";
import { fullName, identifyLicense, licenseFileAmong, presentLicense } from "../../repos/index.ts";
import { prepareWorkflowCheck, pusherOf, RulesBroken } from "../../rules/index.ts";
import { type ChangedFile, SecretsFound, screenFiles } from "../../secret-scanning/index.ts";
import { rawBlobReply } from "../blob-replies.ts";
import { presentGitCommit } from "../git-presenters.ts";
import { resolveCommit } from "../resolve.ts";
import { commitFile, commitFileDeletion } from "./edit.ts";
import { fileAsHtml } from "./html.ts";
import { presentEntry, withSubmoduleLinks } from "./presenters.ts";

type ContentContext = Context<"getContent" | "getReadme" | "getFolderReadme" | "getRepoLicense">;

const folderLimit = 1000;
const inlineBytes = 2 ** 20;

/** The files of the commit that was asked for. */
interface Checkout {
  ref: string;
  find(path: string): Promise<PathEntry | undefined>;
  list(folder: PathEntry): Promise<PathEntry[]>;
}

/** The branch's name for use in URLs. A tag of the same name would win there. */
async function unambiguousName(db: Db, repoId: number, branch: string): Promise<string> {
  const rivals = db.selectFrom("git_refs").select("name").where("repo_id", "=", repoId);
  const rival = await rivals.where("name", "in", [`refs/${branch}`, `refs/tags/${branch}`]).executeTakeFirst();
  return rival ? branchRef(branch) : branch;
}

async function checkOut({ db, repo, query }: ContentContext): Promise<Checkout> {
  const ref = query.ref || repo.default_branch;
  const sha = await resolveCommit(db, repo, query.ref || branchRef(ref));
  if (!sha)
    throw new NotFound(
      (await isEmptyRepo(db, repo.id)) ? "This repository is empty." : `No commit found for the ref ${ref}`,
    );
  const { tree } = await readCommit(db, repo.id, sha);
  const read = treeReader(db, repo.id);
  return {
    ref: query.ref || (await unambiguousName(db, repo.id, ref)),
    find: (path) => findEntry(read, tree, path),
    list: async (folder) =>
      (await read(folder.sha)).map(({ name, mode, sha }) => ({ path: posix.join(folder.path, name), mode, sha })),
  };
}

async function readGitmodules({ db, repo }: ContentContext, checkout: Checkout): Promise<SubmoduleSetting[]> {
  const file = await checkout.find(".gitmodules");
  if (!file || !isRegularFile(file.mode)) return [];
  return parseGitmodules((await readObjectStart(db, repo.id, file.sha, maxSpecialBytes)).part) ?? [];
}

type FileReply =
  Extract<Reply<"getReadme">, { variant: string }> | { status: 200; variant?: undefined; body: Schemas["Content"] };

async function showFile(context: ContentContext, checkout: Checkout, entry: PathEntry): Promise<FileReply> {
  const { db, repo, variant } = context;
  const size = entry.mode === submoduleMode ? 0 : found(await describeObject(db, repo.id, entry.sha)).size;
  const fields = presentEntry({ ...entry, size }, checkout.ref, context);
  if (entry.mode === submoduleMode) {
    const url = submoduleUrl(await readGitmodules(context, checkout), entry.path);
    return { status: 200, body: { ...withSubmoduleLinks(fields, url, context), submodule_git_url: url } };
  }
  if (entry.mode === symlinkMode) {
    const target = (await readObjectStart(db, repo.id, entry.sha, inlineBytes)).part.toString();
    const linked = target.startsWith("/")
      ? undefined
      : await checkout.find(posix.join(posix.dirname(entry.path), target));
    if (linked && isRegularFile(linked.mode)) return showFile(context, checkout, linked);
    if (variant !== "raw") return { status: 200, body: { ...fields, target } };
  }
  if (variant === "raw") return rawBlobReply(db, { repoId: repo.id, sha: entry.sha, size });
  if (variant === "html") {
    if (size > inlineBytes) throw new Refusal(403, "A file over 1 MiB is not rendered. Ask for the raw media type.");
    const place = { web: context.view.web, repo: fullName(repo), file: { ref: checkout.ref, path: entry.path } };
    return { status: 200, variant, body: await fileAsHtml(await readObject(db, repo.id, entry.sha), place, context) };
  }
  if (size > inlineBytes) return { status: 200, body: { ...fields, content: "", encoding: "none" } };
  const content = encodeContent(await readObject(db, repo.id, entry.sha));
  return { status: 200, body: { ...fields, content, encoding: "base64" } };
}

async function listFolder(
  context: ContentContext,
  checkout: Checkout,
  folder: PathEntry,
): Promise<Schemas["ContentEntry"][]> {
  const children = await withSizes(context.db, context.repo.id, (await checkout.list(folder)).slice(0, folderLimit));
  const settings = children.some(({ mode }) => mode === submoduleMode) ? await readGitmodules(context, checkout) : [];
  const entries: Schemas["ContentEntry"][] = [];
  for (const child of children) {
    const entry = presentEntry(child, checkout.ref, context);
    if (child.mode !== submoduleMode) entries.push(entry);
    // GitHub's listings have always called a submodule a file.
    else entries.push({ ...withSubmoduleLinks(entry, submoduleUrl(settings, child.path), context), type: "file" });
    await yieldIfDue();
  }
  return entries;
}

const withoutOuterSlashes = (path: string): string => path.replace(/^\/|\/$/g, "");

export const getContent: Handler<"getContent"> = async (context): Promise<Reply<"getContent">> => {
  const { params, variant } = context;
  const checkout = await checkOut(context);
  const entry = found(await checkout.find(withoutOuterSlashes(params.path)));
  if (entry.mode !== treeMode) return showFile(context, checkout, entry);
  const entries = await listFolder(context, checkout, entry);
  if (variant !== "object") return { status: 200, body: entries };
  return { status: 200, variant, body: { ...presentEntry({ ...entry, size: 0 }, checkout.ref, context), entries } };
};

async function showReadme(context: ContentContext, folderPaths: string[]): Promise<Reply<"getReadme">> {
  const checkout = await checkOut(context);
  for (const folderPath of folderPaths) {
    const folder = await checkout.find(folderPath);
    if (folder?.mode !== treeMode) continue;
    const readmes = (await checkout.list(folder)).filter(
      ({ path, mode }) => typeOfMode(mode) === "blob" && /(^|\/)readme(\.\w+)?$/i.test(path),
    );
    const readme = readmes.find(({ path }) => isMarkdown(path)) ?? readmes[0];
    if (readme) return showFile(context, checkout, readme);
  }
  throw new NotFound();
}

export const getReadme: Handler<"getReadme"> = (context) => showReadme(context, [".github", "", "docs"]);

export const getFolderReadme: Handler<"getFolderReadme"> = (context) =>
  showReadme(context, [withoutOuterSlashes(context.params.dir)]);

export const getRepoLicense: Handler<"getRepoLicense"> = async (context): Promise<Reply<"getRepoLicense">> => {
  const { db, repo, view } = context;
  const checkout = await checkOut(context);
  const root = await checkout.list(found(await checkout.find("")));
  const file = found(licenseFileAmong(root.filter(({ mode }) => isRegularFile(mode))));
  const reply = await showFile(context, checkout, file);
  if (reply.variant !== undefined) return reply;
  const license = presentLicense(await identifyLicense(db, repo.id, file.sha), view);
  return { status: 200, body: { ...reply.body, license } };
};

/** GitHub answers a rule violation with 409 here, and with 422 for a ref. */
function violationAsConflict(error: unknown): never {
  if (!(error instanceof RulesBroken || error instanceof SecretsFound)) throw error;
  throw Object.assign(new Conflict(error.message), { record: error.record, metadata: error.metadata });
}

export const putFile: Handler<"putFile"> = handlerWith(
  {
    async prepare(context: Context<"putFile">) {
      const { db, repo, params, body } = context;
      // The transaction checks that `sha` is the file that is replaced.
      const before = body.sha ? [body.sha.toLowerCase()] : [];
      const files = (): ChangedFile[] => [{ path: params.path, content: decodeContent(body.content), before }];
      return {
        firstPass: await prepareWorkflowCheck(db, pusherOf(context), repo.id, params.path),
        secretsFound: await screenFiles(context, files),
      };
    },
  },
  async (context) => {
    const { tx, repo, params, body, view } = context;
    const input = { ...body, path: params.path };
    const { firstPass, secretsFound } = context.prepared;
    const pusher = { ...pusherOf(context, firstPass), secretsFound };
    const written = await commitFile(tx, pusher, repo, input, decodeContent(body.content)).catch(violationAsConflict);
    return {
      status: written.isNew ? (201 as const) : (200 as const),
      body: {
        content: presentEntry(written.file, await unambiguousName(tx.db, repo.id, written.branch), context),
        commit: presentGitCommit(written.commit, unsigned, repo, view),
      },
    };
  },
);

export const deleteFile: Handler<"deleteFile"> = async (context) => {
  const { tx, repo, params, query, body, view } = context;
  const { message, sha, ...others } = { ...query, ...body };
  if (message === undefined) throw refusalForMissing("message");
  if (sha === undefined) throw refusalForMissing("sha");
  const input = { ...others, message, sha, path: params.path };
  const commit = await commitFileDeletion(tx, pusherOf(context), repo, input).catch(violationAsConflict);
  return { status: 200, body: { content: null, commit: presentGitCommit(commit, unsigned, repo, view) } };
};
