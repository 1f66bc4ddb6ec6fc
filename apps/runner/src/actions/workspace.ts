import { posix } from "node:path";
import { ApiError, type Schemas } from "@forgeline/client";
import { asMapping, evaluate } from "../act/expressions.ts";
import { type Definition, definitionFiles, parseDefinition, type Step } from "./definition.ts";
import type { PrepareOptions } from "./options.ts";

interface Checkout {
  repository: string;
  /** Undefined for the default branch. */
  ref: string | undefined;
  token: string;
  /** With a slash at its end, or empty for the workspace itself. */
  prefix: string;
  /** The job may fetch something else. */
  isGuess?: boolean;
}

const prefixOf = (path: string): string => posix.join(path, "./").replace(/^\.\/$/, "");

/** Foresees what a job's checkouts will put in its workspace, and reads `./path` actions from the server. */
export class Workspace {
  readonly #job: Schemas["ClaimedJob"];
  readonly #options: PrepareOptions;
  readonly #own: Checkout;
  /** The latest first. */
  readonly #checkouts: Checkout[];

  constructor(job: Schemas["ClaimedJob"], options: PrepareOptions) {
    const { sha } = job.contexts.github as { sha: string };
    this.#job = job;
    this.#options = options;
    this.#own = { repository: job.repository, ref: sha, token: job.token, prefix: "" };
    this.#checkouts = [this.#own];
  }

  /** Undefined if it reads what is not known before the job starts, such as a step's output. */
  #input(step: Step, name: string, isInComposite: boolean): string | undefined {
    // `inputs` means something else inside a composite action.
    const { inputs: _, ...others } = this.#job.contexts;
    const job = isInComposite ? { ...this.#job, contexts: others } : this.#job;
    try {
      return String(evaluate(asMapping(step.with)[name], job, name) ?? "").trim();
    } catch {
      return undefined;
    }
  }

  noteCheckout(step: Step, isInComposite: boolean): void {
    const [path, named, ref, token] = ["path", "repository", "ref", "token"].map((name) =>
      this.#input(step, name, isInComposite),
    );
    // It lands somewhere unknown, and must not hide what the other checkouts have.
    if (path === undefined) return;
    const repository = named || this.#own.repository;
    const isOwn = repository.toLowerCase() === this.#own.repository.toLowerCase();
    const prefix = prefixOf(path);
    const hasRival = this.#checkouts.some((earlier) => earlier !== this.#own && earlier.prefix === prefix);
    this.#checkouts.unshift({
      repository,
      ref: ref || (isOwn ? this.#own.ref : undefined),
      token: token || this.#own.token,
      prefix,
      isGuess: named === undefined || ref === undefined || (hasRival && (isInComposite || step.if !== undefined)),
    });
  }

  /** Undefined if no checkout has it. A step may still write it, and if none does, act says that it is missing. */
  async readAction(uses: string): Promise<Definition | undefined> {
    const folder = prefixOf(uses);
    const checkout = this.#checkouts.find(({ prefix }) => folder.startsWith(prefix));
    if (!checkout || folder.startsWith("../")) return undefined;
    for (const file of definitionFiles) {
      const text = await this.#readFile(checkout, folder.slice(checkout.prefix.length) + file);
      if (text !== undefined) return { ...parseDefinition(text, uses), isGuess: checkout.isGuess };
    }
    return undefined;
  }

  async #readFile({ repository, ref, token }: Checkout, path: string): Promise<string | undefined> {
    const [, owner, repo] = /^([\w-]+)\/(?!\.+$)([\w.-]+)$/.exec(repository) ?? [];
    if (!owner || !repo || !/^[!-~]+$/.test(token)) return undefined;
    const { client, signal } = this.#options;
    const {
      data: file,
      error,
      response,
    } = await client.GET("/repos/{owner}/{repo}/contents/{path}", {
      params: { path: { owner, repo, path }, query: { ref } },
      headers: { Authorization: `Bearer ${token}` },
      signal,
    });
    if (error && response.status >= 500) throw new ApiError(response, error);
    return file && !Array.isArray(file) && file.content ? Buffer.from(file.content, "base64").toString() : undefined;
  }
}
