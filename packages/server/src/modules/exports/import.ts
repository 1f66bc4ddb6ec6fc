import { buffer } from "node:stream/consumers";
import * as z from "zod";
import { Invalid, Refusal } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { UserError } from "../../platform/user-error.ts";
import type { Account } from "../accounts/index.ts";
import { addStatus } from "../checks/index.ts";
import type { OrgOrRepo } from "../environments/index.ts";
import { addDefaultLabels } from "../issues/index.ts";
import { insertRepo, isNameTaken, mayHaveInternal, normalizeRepoName, type RepoRow } from "../repos/index.ts";
import {
  archiveVersion,
  commentSchema,
  issueSchema,
  type LeftOut,
  type Manifest,
  manifestPath,
  manifestSchema,
  type OwnerRecord,
  ownerPath,
  ownerSchema,
  type RepositoryRecord,
  repositorySchema,
  statusSchema,
} from "./archive-format.ts";
import { environmentSchema, type HookRecord, variableSchema } from "./automation-format.ts";
import { importEnvironment, importHooks, importOrgVariable, importRepoVariable } from "./import-automation.ts";
import { importObject, importRefs, maxEntryBytes, parseRefs } from "./import-git.ts";
import {
  type ImportContext,
  importComment,
  importIssue,
  importOwner,
  importRepository,
  People,
} from "./import-metadata.ts";
import { type ImportedPacks, packFilePath } from "./import-packs.ts";
import { importOrgPolicies, importRepoPolicies } from "./import-policies.ts";
import { notesOn, Report, reportUnapplied } from "./import-report.ts";
import { importLargeFile, largeFilePath } from "./large-files.ts";
import type { OrgPolicies } from "./policy-format.ts";
import { createMigration } from "./queries.ts";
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
interface PendingRepo {
  repo: RepoRow;
  refs?: { name: string; sha: string }[];
  record?: RepositoryRecord;
}

interface ImportState extends ImportContext {
  manifest: Manifest;
  owner: Account;
  repos: Map<string, PendingRepo>;
  orgPolicies?: OrgPolicies;
  /** Holds one git object at a time. Only the part that is used takes memory. */
  objectBuffer: Buffer;
  packs: ImportedPacks;
}

function parse<Output>(content: Buffer, schema: z.ZodType<Output>): Output {
  let value: unknown;
  try {
    value = JSON.parse(content.toString());
  } catch {
    throw new UserError("It is not JSON.");
  }
  const { data, error } = schema.safeParse(value);
  if (error)
    throw new UserError(
      error.issues
        .slice(0, 3)
        .map(({ path, message }) => `${path.join(".")}: ${message}`)
        .join("; "),
    );
  return data;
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
    repos.set(name, { repo });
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

async function importFile(state: ImportState, { path, chunks }: TarFile): Promise<void> {
  const { db, people, owner, repos, report } = state;
  if (path === ownerPath) return importOwnerFile(state, parse(await buffer(chunks), ownerSchema));
  if (owner.type === "Organization" && /^organization\/variables-\d+\.json$/.test(path)) {
    for (const variable of parse(await buffer(chunks), variableSchema.array())) {
      if (isNewOwner(state)) await importOrgVariable(state, owner.id, variable);
      else report.add(null, "Variables", [variable.name]);
    }
    return;
  }
  const [, name = "", file = ""] =
    largeFilePath.exec(path) ??
    packFilePath.exec(path) ??
    /^repositories\/([^/]+)\.git\/(HEAD|config|packed-refs|objects\/[0-9a-f]{2}\/[0-9a-f]{38})$/.exec(path) ??
    /^metadata\/([^/]+)\/(repository|(?:issues|comments|statuses|environments|variables)(?=-))(?:-\d+)?\.json$/.exec(
      path,
    ) ??
    [];
  const pending = repos.get(name);
  if (!pending) throw new UserError("This file does not belong in the archive.");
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
  else if (file === "repository") pending.record = parse(content, repositorySchema);
  else if (file === "issues") {
    for (const issue of parse(content, issueSchema.array())) await importIssue(state, repo_id, issue);
  } else if (file === "comments") {
    for (const comment of parse(content, commentSchema.array())) await importComment(state, repo_id, comment);
  } else if (file === "environments") {
    for (const record of parse(content, environmentSchema.array()))
      await importEnvironment(state, pending.repo, record);
  } else if (file === "variables") {
    for (const variable of parse(content, variableSchema.array()))
      await importRepoVariable(state.tx, repo_id, variable);
  } else if (file === "statuses") {
    for (const { creator, ...status } of parse(content, statusSchema.array())) {
      await addStatus(db, { ...status, repo_id, creator_id: await people.authorId(creator) });
    }
  }
}

async function finishRepo(state: ImportState, { repo, refs, record }: PendingRepo): Promise<void> {
  const { flags } = state.manifest;
  if (!refs && !flags.exclude_git_data) throw new UserError("The archive lacks its packed-refs.");
  if (!record && !flags.exclude_metadata) throw new UserError("The archive lacks its repository.json.");
  const isPacked = await state.packs.store(state.tx, repo.id, refs?.map(({ sha }) => sha) ?? []);
  await importRefs(state.tx, repo, refs ?? [], isPacked);
  await addDefaultLabels(state.db, { repoId: repo.id, now: state.now });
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
