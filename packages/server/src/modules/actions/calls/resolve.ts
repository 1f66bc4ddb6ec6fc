// Reads all the workflows that a run calls, before it starts. The run keeps them, as it keeps its own file.

import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { type Pace, paced } from "../../../kernel/work-budget.ts";
import { fullName, type Repo, repoById } from "../../repos/index.ts";
import { assertCallFits, referenceTo } from "../workflow-files/calls.ts";
import {
  type CalledWorkflow,
  faultInJob,
  type InvalidWorkflow,
  type Workflow,
  WorkflowFileError,
  type WorkflowJob,
  type WorkflowSource,
} from "../workflow-files/model.ts";
import { loadWorkflowFile } from "../workflows/workflows.ts";
import { findFile, locate, parseReference } from "./sources.ts";

/** The levels include the run's own file. Every change to a run loads all of its files. */
const limits = { levels: 10, files: 50, characters: 2_000_000 };

export const isCall = ({ definition }: WorkflowJob): boolean => "uses" in definition;

/** The same for what is absent and what is not shared, so that it tells nothing of a private repository. */
export const notFound = (uses: string): WorkflowFileError =>
  new WorkflowFileError(`The workflow ${uses} does not exist, or is not shared with this repository.`);

/** A fault that already names its file and line. */
class LocatedFault extends Error {}

class Resolver {
  readonly called = new Map<string, CalledWorkflow>();
  readonly #db: Db;
  readonly #repo: Repo;
  readonly #pace: Pace;
  readonly #located = new Map<string, WorkflowSource | undefined>();
  /** How many levels each file has, with itself. */
  readonly #heights = new Map<string, number>();
  #files = 0;
  #characters = 0;

  constructor(db: Db, repo: Repo, pace: Pace) {
    this.#db = db;
    this.#repo = repo;
    this.#pace = pace;
  }

  /** Gives each calling job its target. `above` holds the files that lead to this one. */
  async link({ workflow, source }: CalledWorkflow, above: string[]): Promise<Workflow> {
    const chain = [...above, referenceTo(source)];
    const jobs: WorkflowJob[] = [];
    let below = 0;
    for (const job of workflow.jobs) {
      try {
        const target = isCall(job) ? await this.#follow(job, source, chain) : undefined;
        jobs.push(target === undefined ? job : { ...job, call: { target } });
        below = Math.max(below, this.#heights.get(target ?? "") ?? 0);
      } catch (fault) {
        throw fault instanceof WorkflowFileError
          ? new LocatedFault(faultInJob(workflow, job, fault.message).error)
          : fault;
      }
    }
    this.#heights.set(referenceTo(source), below + 1);
    return { ...workflow, jobs };
  }

  async #follow(job: WorkflowJob, caller: WorkflowSource, chain: string[]): Promise<string> {
    const uses = String(job.definition.uses);
    const source = await this.#locate(uses, caller);
    if (!source) throw notFound(uses);
    const target = referenceTo(source);
    if (chain.includes(target)) throw new WorkflowFileError(`The call of ${uses} forms a cycle.`);
    if (chain.length + (this.#heights.get(target) ?? 1) > limits.levels) {
      throw new WorkflowFileError(`Workflows may be nested at most ${limits.levels} levels deep.`);
    }
    const called = this.called.get(target) ?? {
      source,
      workflow: await this.link({ source, workflow: await this.#read(uses, source) }, chain),
    };
    this.called.set(target, called);
    await this.#pace(10 + JSON.stringify(called.workflow.callable).length / 20);
    assertCallFits(job, called.workflow);
    return target;
  }

  /** Each name is looked up once, so that all jobs that call a branch get the same commit. */
  async #locate(uses: string, caller: WorkflowSource): Promise<WorkflowSource | undefined> {
    const reference = parseReference(uses);
    const key = JSON.stringify([reference, reference.remote ? null : caller]);
    if (!this.#located.has(key)) {
      this.#located.set(key, await locate(paced(this.#db, this.#pace), this.#repo, caller, reference));
    }
    return this.#located.get(key);
  }

  async #read(uses: string, source: WorkflowSource): Promise<Workflow> {
    this.#files += 1;
    if (this.#files > limits.files) {
      throw new WorkflowFileError(`A run may call at most ${limits.files} different workflows.`);
    }
    const listed = await findFile(paced(this.#db, this.#pace), source);
    if (!listed) throw notFound(uses);
    const { workflow } = await loadWorkflowFile(this.#db, source.repoId, listed, this.#pace);
    // Messages start with a file's path, and name another repository's file in full.
    const holder = source.repoId === this.#repo.id ? "" : `${source.repo}/`;
    if ("error" in workflow) throw new WorkflowFileError(`The called workflow is broken: ${holder}${workflow.error}`);
    if (!workflow.callable) throw new WorkflowFileError(`${uses} is not reusable, as it lacks "on: workflow_call".`);
    this.#characters += JSON.stringify(workflow).length;
    if (this.#characters > limits.characters) {
      throw new WorkflowFileError(`The called workflows exceed ${limits.characters} characters in all.`);
    }
    return { ...workflow, path: holder + workflow.path };
  }
}

/**
 * The workflow with all that it calls, at the commits that their refs now have. It only reads. A large file takes long
 * unless it was read lately, so call `preloadCalls` before a transaction that starts the run.
 */
export async function resolveCalls(
  db: Db,
  repo: Repo,
  file: CalledWorkflow,
  pace: Pace,
): Promise<Workflow | InvalidWorkflow> {
  if (!file.workflow.jobs.some(isCall)) return file.workflow;
  const resolver = new Resolver(db, repo, pace);
  try {
    const workflow = await resolver.link(file, []);
    return { ...workflow, called: Object.fromEntries(resolver.called) };
  } catch (fault) {
    if (fault instanceof LocatedFault) return { error: fault.message };
    throw fault;
  }
}

/** Reads what a run of this file would call, so that the transaction that starts it finds the parsed files in the cache. */
export async function preloadCalls(
  db: Db,
  repoId: number,
  { ref, sha }: { ref: string; sha: string },
  workflow: Workflow | InvalidWorkflow,
  pace: Pace,
): Promise<void> {
  if ("error" in workflow || !workflow.jobs.some(isCall)) return;
  const repo = await repoById(db, repoId);
  const source = { repoId, repo: fullName(repo), path: workflow.path, ref, sha };
  await resolveCalls(db, repo, { source, workflow }, pace);
}

/** What a run shows as its `referenced_workflows`. */
export const referencesOf = ({ called = {} }: Workflow): Schemas["ReferencedWorkflow"][] =>
  Object.values(called).map(({ source: { repo, path, ref, sha } }) => ({
    path: `${repo}/${path}@${ref.startsWith("refs/pull/") ? sha : ref.replace(/^refs\/(heads|tags)\//, "")}`,
    sha,
    ...(ref !== sha && { ref }),
  }));
