import type { Db, ForgeStore } from "../kernel/db.ts";
import { Conflict, NotFound } from "../kernel/errors.ts";
import { isLiveRepo } from "../kernel/soft-deletion.ts";
import { type GitObject, type ObjectType, objectId } from "./format.ts";
import { describeObjects, type ObjectFacts, readObject, readObjectStart, writeObject } from "./objects.ts";

const objectsPerTransaction = 1000;

/** New objects of one repository, which are made and checked before any of them is stored. Add children first. */
export class ObjectDrafts {
  readonly #db: Db;
  readonly #repoId: number;
  readonly #unsaved = new Map<string, { type: ObjectType; content: Buffer }>();

  constructor(db: Db, repoId: number) {
    this.#db = db;
    this.#repoId = repoId;
  }

  add(type: ObjectType, content: Buffer): string {
    const sha = objectId(type, content);
    this.#unsaved.set(sha, { type, content });
    return sha;
  }

  /** In the order in which they were added. */
  get unsaved(): GitObject[] {
    return [...this.#unsaved.values()];
  }

  async read(sha: string): Promise<Buffer> {
    return this.#unsaved.get(sha)?.content ?? readObject(this.#db, this.#repoId, sha);
  }

  /** As `readObjectStart`, with the drafts. */
  async readStart(sha: string, length: number): Promise<{ size: number; part: Buffer }> {
    const content = this.#unsaved.get(sha)?.content;
    if (!content) return readObjectStart(this.#db, this.#repoId, sha, length);
    return { size: content.length, part: content.subarray(0, length) };
  }

  /** As `describeObjects`, with the drafts. */
  async describe(shas: string[]): Promise<Map<string, ObjectFacts>> {
    const stored = shas.filter((sha) => !this.#unsaved.has(sha));
    const facts = await describeObjects(this.#db, this.#repoId, stored);
    for (const [sha, { type, content }] of this.#unsaved) facts.set(sha, { type, size: content.length });
    return facts;
  }

  /** Stores all but what one transaction can take. Nothing names those objects until the last is stored too. */
  async saveAhead(store: ForgeStore): Promise<void> {
    while (this.#unsaved.size > objectsPerTransaction) {
      await store.write(async (db) => {
        const repo = db.selectFrom("repos").select("id").where("id", "=", this.#repoId).where(isLiveRepo);
        if (!(await repo.executeTakeFirst())) throw new NotFound();
        await this.save(db, this.#repoId);
      });
    }
  }

  /** Stores the next objects. `repoId` is what the request's path names in this transaction. */
  async save(db: Db, repoId: number): Promise<void> {
    if (repoId !== this.#repoId) throw new Conflict("The repository was replaced during the request");
    let count = 0;
    for (const [sha, { type, content }] of this.#unsaved) {
      if (++count > objectsPerTransaction) return;
      await writeObject(db, repoId, type, content);
      this.#unsaved.delete(sha);
    }
  }
}
