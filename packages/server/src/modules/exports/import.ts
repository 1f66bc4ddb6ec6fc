import { buffer } from "node:stream/consumers";
import * as z from "zod";
import { Invalid, Refusal } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { UserError } from "../../platform/user-error.ts";
import type { Account } from "../accounts/index.ts";
import type { OrgOrRepo } from "../environments/index.ts";
import { addDefaultLabels } from "../issues/index.ts";
import { resumePulls } from "../pulls/index.ts";
import { insertRepo, isNameTaken, joinNetwork, mayHaveInternal, normalizeRepoName, repoById } from "../repos/index.ts";
import { indexRepoRecords } from "../search/index.ts";
import { completeTimelines } from "../timeline/index.ts";
import {
  archiveVersion,
  type LeftOut,
  type Manifest,
  manifestPath,
  manifestSchema,
  type OwnerRecord,
  ownerPath,
  ownerSchema,
  type RepositoryRecord,
  repositorySchema,
} from "./archive-format.ts";
import { environmentSchema, type HookRecord, variableSchema } from "./automation-format.ts";
import { finishGist, gistFilePath, importGistFile, type PendingGist } from "./gists.ts";
import { importEnvironment, importHooks, importOrgVariable, importRepoVariable } from "./import-automation.ts";
import { importObject, importRefs, maxEntryBytes, parseRefs } from "./import-git.ts";
import { type ImportContext, importOwner, importRepository, People } from "./import-metadata.ts";
import { type ImportedPacks, packFilePath } from "./import-packs.ts";
import { importOrgPolicies, importRepoPolicies } from "./import-policies.ts";
import { notesOn, Report, reportUnapplied } from "./import-report.ts";
import { parse } from "./json-entries.ts";
import { type Refs, withKeptCommits } from "./kept-commits.ts";
import { importLargeFile, largeFilePath } from "./large-files.ts";
import type { OrgPolicies } from "./policy-format.ts";
import { createMigration } from "./queries.ts";
import { finishReleases, importAssetContent } from "./records/import-releases.ts";
import { dropEmptyThreads } from "./records/import-reviews.ts";
import { lateLists, lists } from "./records/lists.ts";
import { assetPath } from "./records/release-format.ts";
import { assertNeededObjects, type RepoImport, repoImport } from "./records/repo-import.ts";
import { BadTarball, type TarFile } from "./tarball.ts";

export interface ImportSummary {
  owner: string;
  repositories: string[];
  createdAccounts: string[];
  /** Users of this server that were taken for the archive's users of the same login. */
  matchedUsers: string[];
  /** By the login or the full name of what it belonged to. */
  leftOut: Record<string, LeftOut[]>;
  notes: string[];
}

/** A repository, with what is applied only when all its files have been read. */
interface PendingRepo extends RepoImport {
  refs?: Refs;
  record?: RepositoryRecord;
}

interface ImportState extends ImportContext {
  manifest: Manifest;
  owner: Account;
  repos: Map<string, PendingRepo>;
  gists: Map<string, PendingGist | null>;
  orgPolicies?: OrgPolicies;
  /** Holds one git object at a time. Only the part that is used takes memory. */
  objectBuffer: Buffer;
  packs: ImportedPacks;
}

/** Starts an error's message with the part of the archive that caused it. */
async function withErrorPrefix<Result>(part: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BadTarball || !(error instanceof Refusal || error instanceof UserError)) throw error;
    const reason = error instanceof Invalid ? error.faults.map(({ message }) => message).join(" ") : error.message;
    // The text may come from the file, and goes to a terminal.
    throw new UserError(`${part}: ${reason}`.replace(/\p{Cc}/gu, "?"));
  }
}

async function linkFork({ db, repo, archived }: RepoImport, parentName: string): Promise<void> {
  const parent = archived.get(parentName)?.repo;
  if (parent?.private !== repo.private)
    throw new UserError(`The parent of ${repo.name} must come before it, and be as public or private as it is.`);
  await joinNetwork(db, repo.id, await repoById(db, parent.id));
}

async function begin(tx: WriteContext, content: Buffer, packs: ImportedPacks): Promise<ImportState> {
  const { db, now } = tx;
  const { format_version } = parse(content, z.object({ format_version: z.int() }));
  if (format_version > archiveVersion) {
    throw new UserError(
      `It has format version ${format_version}, but this forgeline reads up to version ${archiveVersion}.`,
    );
  }
  const manifest = parse(content, manifestSchema);
  const people = new People(tx, manifest.suspended_users);
  const owner = await people.owner(manifest.owner);
  const repos = new Map<string, PendingRepo>();
  const report = new Report();
  const takesInternal = await mayHaveInternal(db, owner.id);
  for (const entry of manifest.repositories) {
    const { name } = entry;
    if (normalizeRepoName(name) !== name) throw new UserError(`"${name}" cannot be the name of a repository.`);
    if (await isNameTaken(db, owner.id, name))
      throw new UserError(`The repository ${owner.login}/${name} already exists.`);
    const visibility = entry.internal ? (takesInternal ? "internal" : "private") : undefined;
    const repo = await insertRepo(db, owner.id, { ...entry, visibility }, now);
    if (entry.internal && !takesInternal)
      report.add(null, "Internal visibility, which needs an enterprise. These are private instead", [name]);
    if (entry.private_fork)
      await db.updateTable("repos").set({ forked_in_private: 1 }).where("id", "=", repo.id).execute();
    const pending = repoImport({ tx, db, people, report, now, repo, flags: manifest.flags, archived: repos });
    if (entry.parent !== null) await linkFork(pending, entry.parent);
    repos.set(name, pending);
  }
  report.notes.push(...notesOn(manifest));
  return {
    tx,
    db,
    people,
    report,
    now,
    manifest,
    owner,
    repos,
    gists: new Map(),
    packs,
    objectBuffer: Buffer.allocUnsafe(maxEntryBytes),
  };
}

/** An archive must not make anyone a member of an organization that was here before it, nor change its settings. */
const isNewOwner = ({ people, owner }: ImportState): boolean => people.created.includes(owner.login);

async function importOwnerFile(state: ImportState, record: OwnerRecord): Promise<void> {
  const { owner, report } = state;
  report.addAll(null, record.left_out);
  if (!isNewOwner(state)) return reportUnapplied(report, owner.login, record);
  await importOwner(state, owner, record);
  if (owner.type !== "Organization" || !record.organization) return;
  await addHooks(state, { column: "org_id", id: owner.id }, record.organization.hooks);
  state.orgPolicies = record.organization.policies;
  if (!state.orgPolicies) report.notes.push(`The archive has no rulesets or other policies of ${owner.login}.`);
}

const hooksAreOff = "The webhooks are switched off. Give each its secret, and switch it on.";

async function addHooks({ db, report }: ImportState, holder: OrgOrRepo, hooks: HookRecord[]): Promise<void> {
  await importHooks(db, holder, hooks);
  if (hooks.length > 0 && !report.notes.includes(hooksAreOff)) report.notes.push(hooksAreOff);
}

const doesNotBelong = (): UserError => new UserError("This file does not belong in the archive.");

const metadataPath = /^metadata\/([^/]+)\/(repository|[a-z-]+(?=-\d))(?:-\d+)?\.json$/;

async function importMetadata(pending: PendingRepo, kind: string, content: Buffer): Promise<void> {
  const { tx, repo } = pending;
  if (kind === "repository") pending.record = parse(content, repositorySchema);
  else if (kind === "environments") {
    for (const record of parse(content, environmentSchema.array())) await importEnvironment(pending, repo, record);
  } else if (kind === "variables") {
    for (const variable of parse(content, variableSchema.array())) await importRepoVariable(tx, repo.id, variable);
  } else {
    const list = [...lists, ...lateLists].find(({ name }) => name === kind);
    if (!list) throw doesNotBelong();
    for (const record of parse(content, list.schema.array())) await list.restore(pending, record);
  }
}

async function importFile(state: ImportState, { path, chunks }: TarFile): Promise<void> {
  const { db, owner, repos, report } = state;
  if (path === ownerPath) return importOwnerFile(state, parse(await buffer(chunks), ownerSchema));
  if (owner.type === "Organization" && /^organization\/variables-\d+\.json$/.test(path)) {
    for (const variable of parse(await buffer(chunks), variableSchema.array())) {
      if (isNewOwner(state)) await importOrgVariable(state, owner.id, variable);
      else report.add(null, "Variables", [variable.name]);
    }
    return;
  }
  if (owner.type === "User" && gistFilePath.test(path)) return importGistFile(state, path, chunks);
  const [, folder = "", kind = ""] = metadataPath.exec(path) ?? [];
  const described = repos.get(folder);
  if (described) return importMetadata(described, kind, await buffer(chunks));
  const [, name = "", file = ""] =
    largeFilePath.exec(path) ??
    packFilePath.exec(path) ??
    /^repositories\/([^/]+)\.git\/(HEAD|config|packed-refs|objects\/[0-9a-f]{2}\/[0-9a-f]{38})$/.exec(path) ??
    assetPath.exec(path) ??
    [];
  const pending = repos.get(name);
  if (!pending) throw doesNotBelong();
  if (assetPath.test(path)) return importAssetContent(pending, Number(file), chunks);
  const repo_id = pending.repo.id;
  if (largeFilePath.test(path)) return importLargeFile(db, pending.repo, file, chunks);
  if (file === "pack") return state.packs.receive(repo_id, chunks);
  if (file === "idx") {
    // Git makes its own.
    for await (const _ of chunks);
    return;
  }
  if (file.startsWith("objects/")) {
    return importObject(db, repo_id, file.slice("objects/".length).replace("/", ""), chunks, state.objectBuffer);
  }
  const content = await buffer(chunks);
  if (file === "packed-refs") pending.refs = parseRefs(content);
}

async function finishRepo(state: ImportState, pending: PendingRepo): Promise<void> {
  const { repo, refs, record } = pending;
  const { flags, format_version } = state.manifest;
  if (!refs && !flags.exclude_git_data) throw new UserError("The archive lacks its packed-refs.");
  if (!record && !flags.exclude_metadata) throw new UserError("The archive lacks its repository.json.");
  const isPacked = await state.packs.store(state.tx, repo.id);
  const tips = await withKeptCommits(pending, refs ?? []);
  await state.packs.assertExact(
    repo.id,
    tips.map(({ sha }) => sha),
  );
  await importRefs(state.tx, repo, { refs: refs ?? [], tips }, isPacked);
  await assertNeededObjects(pending);
  await dropEmptyThreads(pending);
  await finishReleases(pending);
  // Any other archive lists all of its labels, even if that is none.
  if (format_version === 1 || !record) await addDefaultLabels(state.db, { repoId: repo.id, now: state.now });
  if (format_version === 1) await completeTimelines(state.db, repo.id);
  if (!record) return;
  await importRepository(state, repo, record);
  await addHooks(state, { column: "repo_id", id: repo.id }, record.hooks);
  state.report.addAll(repo, record.left_out);
  if (!record.policies)
    state.report.notes.push(`The archive has no branch protection or other policies of ${repo.name}.`);
}

/** Open the write with `quietWrite`, so that the import reaches no feed or hook and starts no run. */
export async function importFiles(
  tx: WriteContext,
  files: AsyncIterable<TarFile>,
  packs: ImportedPacks,
): Promise<ImportSummary> {
  let state: ImportState | undefined;
  for await (const { path, chunks } of files) {
    const begun = state;
    if (begun) await withErrorPrefix(path, () => importFile(begun, { path, chunks }));
    else if (path === manifestPath)
      state = await withErrorPrefix(path, async () => begin(tx, await buffer(chunks), packs));
    else break;
  }
  const finished = state;
  if (!finished) throw new UserError(`It does not start with ${manifestPath}, so it is not a forgeline export.`);
  const { owner, manifest, repos, people, report } = finished;
  for (const [name, pending] of repos) await withErrorPrefix(name, () => finishRepo(finished, pending));
  for (const [name, pending] of finished.gists)
    if (pending) await withErrorPrefix(`gists/${name}`, () => finishGist(finished, pending));
  for (const { repo } of repos.values()) await indexRepoRecords(tx.db, repo.id);
  // A pull request may follow a branch of another repository.
  for (const { repo } of repos.values()) await resumePulls(tx, repo.id);
  // Last, since policies name repositories and users.
  const { orgPolicies } = finished;
  if (orgPolicies) await withErrorPrefix(ownerPath, () => importOrgPolicies(finished, owner.id, orgPolicies));
  for (const [name, { repo, record }] of repos) {
    const policies = record?.policies;
    if (policies) await withErrorPrefix(name, () => importRepoPolicies(finished, repo, policies));
  }
  const repoIds = [...repos.values()].map(({ repo }) => repo.id);
  const flags = { ...manifest.flags, lock_repositories: false };
  await createMigration(tx.db, { owner_id: owner.id, state: "imported", flags, repoIds }, tx.now);
  return {
    owner: owner.login,
    repositories: [...repos.keys()],
    createdAccounts: people.created,
    matchedUsers: [...people.matched],
    leftOut: report.bySubject(owner.login),
    notes: report.notes,
  };
}
