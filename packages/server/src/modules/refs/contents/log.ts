import { LRUCache } from "lru-cache";
import type { LogEntry } from "../../../git/engine/log.ts";
import { logOf } from "../../../git/log.ts";
import type { GitContext } from "../../../git/program/context.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import type { Page, Paged } from "../../../platform/db/paging.ts";
import { once } from "../../../platform/shared-calls.ts";
import { findAccount, ownsAddress, type Person, personOf } from "../../accounts/index.ts";

type Filters = Partial<Record<"path" | "author" | "committer" | "since" | "until", string>>;

/** With the tip, all that a list of commits depends on. */
type Selection = Omit<Filters, "author" | "committer"> & { author?: Person; committer?: Person };

async function personNamed(db: Db, loginOrAddress: string | undefined): Promise<Person | undefined> {
  if (!loginOrAddress) return undefined;
  const account = await findAccount(db, loginOrAddress);
  return account ? personOf(db, account) : { addresses: [nameKey(loginOrAddress)] };
}

const isSelected = (commit: LogEntry, { since, until, author, committer }: Selection): boolean =>
  (!since || commit.committer.time * 1000 >= Date.parse(since)) &&
  (!until || commit.committer.time * 1000 <= Date.parse(until)) &&
  (!author || ownsAddress(author, commit.author.email)) &&
  (!committer || ownsAddress(committer, commit.committer.email));

const idBytes = 20;
const shortWalk = 500;

/** The ids in one buffer, as a string for each of a million would take 100 MB. */
async function selectCommits(
  context: GitContext,
  repoId: number,
  tip: string,
  selection: Selection,
  limit = Infinity,
): Promise<Buffer> {
  let [ids, length] = [Buffer.allocUnsafeSlow(idBytes), 0];
  for await (const commit of logOf(context, repoId, tip, selection.path)) {
    if (!isSelected(commit, selection)) continue;
    if (length === ids.length) ids = Buffer.concat([ids], 2 * length);
    length += ids.write(commit.sha, length, "hex");
    if (length >= limit * idBytes) break;
  }
  return ids.subarray(0, length);
}

/** The `last` link needs the count, and so the whole history. That follows from the tip's id, so it is walked once. */
const lists = new LRUCache<string, Buffer>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: ({ buffer }, key) => buffer.byteLength + key.length + 200,
});

/** The commits that a selection takes from a history, newest first. */
export class History {
  readonly #read: (limit?: number) => Promise<Buffer>;
  readonly #key: string;

  /** The tip must have been resolved in this repository, as the cache does not check that. */
  constructor(context: GitContext, repoId: number, tip: string, { path, ...rest }: Selection) {
    const selection = { path: path?.replace(/^\/|\/$/g, ""), ...rest };
    this.#key = tip + JSON.stringify(selection);
    this.#read = (limit) => selectCommits(context, repoId, tip, selection, limit);
  }

  readonly #all = once(async (): Promise<Buffer> => {
    const ids = lists.get(this.#key) ?? (await this.#read());
    lists.set(this.#key, ids);
    return ids;
  });

  #isCounted = false;

  async count(): Promise<number> {
    this.#isCounted = true;
    return (await this.#all()).length / idBytes;
  }

  /** The newest commits are found without a walk to the root. */
  async slice(start: number, end: number): Promise<string[]> {
    const isShort = end <= shortWalk && !this.#isCounted && !lists.has(this.#key);
    const ids = await (isShort ? this.#read(end) : this.#all());
    return ids.toString("hex", start * idBytes, end * idBytes).match(/.{40}/g) ?? [];
  }
}

export async function pageOfHistory(
  context: GitContext,
  repoId: number,
  tip: string,
  { path, since, until, author, committer }: Filters,
  page: Page,
): Promise<Paged<string>> {
  const db = context.services.store.read;
  const people = { author: await personNamed(db, author), committer: await personNamed(db, committer) };
  const history = new History(context, repoId, tip, { path, since, until, ...people });
  const total = await history.count();
  return { rows: await history.slice((page.number - 1) * page.size, page.number * page.size), total };
}
