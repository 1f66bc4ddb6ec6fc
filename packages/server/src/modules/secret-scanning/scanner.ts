import { readObjectStart } from "../../git/objects.ts";
import type { Db } from "../../kernel/db.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { WorkerThread } from "../../platform/worker-thread.ts";
import { type ChangedFile, nameForRules } from "./changed-files.ts";
import type { SecretType } from "./patterns.ts";
import type { Secret } from "./worker-task.ts";

export interface Finding extends Secret {
  file: ChangedFile;
}

const maxFileBytes = 10 * 1024 * 1024;
const maxPerFile = 1000;
const batch = { bytes: 512 * 1024, files: 200 };
/** Far more than any text is known to take. The thread is then ended, whatever it is doing. */
const timeLimit = (bytes: number): number => 10_000 + bytes / 500;

const thread = new WorkerThread("find-secrets");

/** Too many callers are waiting for the thread. */
export class ScannerBusy extends Error {}

interface Loaded {
  file: ChangedFile;
  bytes: Uint8Array;
}

/** Finds the new secrets in a repository's files, which it takes to the worker thread in batches. */
export class Scanner {
  readonly #db: Db;
  readonly #repoId: number;
  readonly #types: SecretType[];
  readonly #callerKey: string;
  #waiting: Loaded[] = [];
  #waitingBytes = 0;
  bytesRead = 0;
  /** The first file that was beyond the limits, and so not scanned in full. */
  cutShort: string | undefined;

  constructor(db: Db, repoId: number, types: SecretType[], callerKey: string) {
    this.#db = db;
    this.#repoId = repoId;
    this.#types = types;
    this.#callerKey = callerKey;
  }

  /** Gives the findings of a batch if this file fills it. Call `finish` after the last. */
  async add(file: ChangedFile): Promise<Finding[]> {
    await yieldIfDue();
    const { bytes, isWhole } = await this.#read(file.content);
    if (!isWhole) this.cutShort ??= file.path;
    this.#waiting.push({ file, bytes });
    this.#waitingBytes += bytes.length;
    return this.#waitingBytes >= batch.bytes || this.#waiting.length >= batch.files ? this.finish() : [];
  }

  async finish(): Promise<Finding[]> {
    const loaded = this.#waiting.splice(0);
    this.#waitingBytes = 0;
    const results = await this.#scan(loaded);
    const findings: Finding[] = [];
    for (const [index, { file }] of loaded.entries()) {
      const secrets = results[index];
      if (!secrets || secrets.length === maxPerFile) this.cutShort ??= file.path;
      if (!secrets?.length) continue;
      const old = await this.#secretsBefore(file);
      for (const secret of secrets) if (!old.has(secret.value)) findings.push({ ...secret, file });
    }
    return findings;
  }

  async #secretsBefore(file: ChangedFile): Promise<Set<string>> {
    const loaded: Loaded[] = [];
    for (const sha of file.before) loaded.push({ file, bytes: (await this.#read(sha)).bytes });
    return new Set((await this.#scan(loaded)).flatMap((secrets = []) => secrets.map(({ value }) => value)));
  }

  async #read(content: string | Buffer): Promise<{ bytes: Uint8Array; isWhole: boolean }> {
    const { size, part } =
      typeof content === "string"
        ? await readObjectStart(this.#db, this.#repoId, content, maxFileBytes)
        : { size: content.length, part: content.subarray(0, maxFileBytes) };
    this.bytesRead += part.length;
    // A copy, or the whole of the memory that it is a view of would go to the thread.
    return { bytes: new Uint8Array(part), isWhole: size === part.length };
  }

  /** Undefined for a file that took too long. */
  async #scan(loaded: Loaded[]): Promise<(Secret[] | undefined)[]> {
    if (loaded.length === 0) return [];
    const files = loaded.map(({ file, bytes }) => ({ name: nameForRules(file.path), bytes }));
    const limit = timeLimit(files.reduce((sum, { bytes }) => sum + bytes.length, 0));
    const turn = await thread.inTurn(this.#callerKey, async (run) => ({
      output: await run({ files, types: this.#types, maxPerFile }, limit),
    }));
    if (!turn) throw new ScannerBusy("Too many scans for secrets are waiting.");
    if (turn.output || loaded.length === 1) return turn.output ?? [undefined];
    // One slow file must not hide what the others hold.
    const half = Math.ceil(loaded.length / 2);
    return [...(await this.#scan(loaded.slice(0, half))), ...(await this.#scan(loaded.slice(half)))];
  }
}
