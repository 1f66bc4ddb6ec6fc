import type { Db } from "../../kernel/db.ts";
import { Invalid, Refusal } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { InputDocument, Path } from "../../platform/input/input-document.ts";
import { UserError } from "../../platform/user-error.ts";

/** Turns a rule that `work` breaks into a message that points at `path` in the document. */
export async function explainRefusal<Result>(
  document: InputDocument,
  path: Path,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [fault] = error instanceof Invalid ? error.faults : [];
    const written = path.reduce<unknown>((parent, key) => Object(parent)[key], document.value);
    const field = fault?.field && Object.hasOwn(Object(written), fault.field) ? [fault.field] : [];
    throw new UserError(document.problem([...path, ...field], fault?.message ?? error.message));
  }
}

/** A position in the seed that is being applied. A rule that is broken under it is reported with its file and line. */
export class SeedCursor {
  /** Quiet: a seed reaches no feed, inbox or hook. */
  readonly tx: WriteContext;
  readonly db: Db;
  readonly now: string;
  readonly #document: InputDocument;
  readonly #path: Path;

  constructor(tx: WriteContext, document: InputDocument, path: Path = []) {
    this.tx = tx;
    this.db = tx.db;
    this.now = tx.now;
    this.#document = document;
    this.#path = path;
  }

  async at<Result>(keys: Path, apply: (cursor: SeedCursor) => Promise<Result>): Promise<Result> {
    const path = [...this.#path, ...keys];
    return explainRefusal(this.#document, path, () => apply(new SeedCursor(this.tx, this.#document, path)));
  }

  /** Applies each item of the list under `key`, in order. */
  async each<Item, Result>(
    key: string,
    items: readonly Item[],
    apply: (item: Item, cursor: SeedCursor) => Promise<Result>,
  ): Promise<Result[]> {
    const results: Result[] = [];
    for (const [index, item] of items.entries())
      results.push(await this.at([key, index], (cursor) => apply(item, cursor)));
    return results;
  }

  /** Applies each entry of the map under `key`, in order. */
  async entries<Item>(
    key: string,
    map: Record<string, Item>,
    apply: (name: string, item: Item) => Promise<unknown>,
  ): Promise<void> {
    for (const [name, item] of Object.entries(map)) await this.at([key, name], () => apply(name, item));
  }
}
