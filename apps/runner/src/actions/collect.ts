import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Schemas } from "@forgeline/client";
import { hasOutwardImage, removeOutwardImages } from "./confinement.ts";
import { type Definition, readDefinition, type Step } from "./definition.ts";
import type { PrepareOptions } from "./options.ts";
import { findSource } from "./sources.ts";
import { type ActionName, isCheckout, parseUses } from "./uses.ts";
import { Workspace } from "./workspace.ts";

const maxDepth = 10;
const maxUses = 1000;

export interface UsedActions {
  /** By `owner/repo@ref`. */
  folders: Map<string, string>;
  /** Each `action.yml` by its `uses`, after those that it uses. */
  documents: Map<string, Record<string, unknown>>;
  /** The `./path` actions whose document may not be the one that a step finds. */
  guessed: Set<string>;
}

/** Fetches every action that a job's steps use, and those that these use in turn. */
export async function collectActions(job: Schemas["ClaimedJob"], options: PrepareOptions): Promise<UsedActions> {
  const folders = new Map<string, string>();
  const documents: UsedActions["documents"] = new Map();
  const guessed = new Set<string>();
  const downloaded: string[] = [];
  const definitions = new Map<string, Definition>();
  const workspace = new Workspace(job, options);
  let count = 0;

  /** The server applies its policy here, wherever the action then comes from. */
  async function askServer(uses: string): Promise<Schemas["JobAction"]> {
    const { data, error } = await options.client.GET("/ext/runner/jobs/{job_id}/action", {
      params: { path: { job_id: job.id }, query: { uses } },
      signal: options.signal,
    });
    if (error) throw new Error(error.message);
    return data;
  }

  async function fetchAction(name: ActionName): Promise<Definition> {
    const onServer = await askServer(name.uses);
    // One copy for each ref, so that all steps see the same commit even if the ref moves.
    const key = `${name.repository}@${name.ref}`;
    let folder = folders.get(key);
    if (!folder) {
      const source = await findSource(name, onServer, options);
      options.log(`Using ${key} from ${source.origin}`);
      folder = source.folder;
      folders.set(key, folder);
      if (source.isDownloaded) downloaded.push(folder);
    }
    const definition = await readDefinition(join(folder, name.path), name.uses);
    if (hasOutwardImage(name.path, definition))
      throw new Error(`The image of the action ${name.uses} is outside its repository.`);
    return definition;
  }

  async function definitionOf(uses: string, step: Step, depth: number): Promise<Definition | undefined> {
    if (uses.startsWith("./")) return workspace.readAction(uses);
    if (uses.startsWith("docker://")) return askServer(uses).then(() => undefined);
    const name = parseUses(uses);
    if (isCheckout(name)) workspace.noteCheckout(step, depth > 0);
    const definition = definitions.get(uses) ?? (await fetchAction(name));
    definitions.set(uses, definition);
    return definition;
  }

  async function visit(steps: Step[], depth: number): Promise<void> {
    for (const step of steps) {
      if (step.uses === undefined || step.uses === null) continue;
      const uses = String(step.uses);
      if (depth >= maxDepth) throw new Error(`Actions are nested more than ${maxDepth} deep, at ${uses}.`);
      if (++count > maxUses) throw new Error(`The job uses actions more than ${maxUses} times.`);
      const definition = await definitionOf(uses, step, depth);
      await visit(definition?.steps ?? [], depth + 1);
      const differs = documents.has(uses) && !isDeepStrictEqual(documents.get(uses), definition?.document);
      if (definition?.isGuess || differs) guessed.add(uses);
      if (definition?.document) documents.set(uses, definition.document);
    }
  }

  await visit(
    job.steps.map(({ definition }) => definition),
    0,
  );
  for (const folder of downloaded) await removeOutwardImages(folder);
  return { folders, documents, guessed };
}
