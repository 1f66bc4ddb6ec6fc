import { PlannedRefs } from "../../git/ref-overlap.ts";
import { branchRef, findRef, type GitRepo, idInRef, refsStartingWith } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { Conflict } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { changeRepo } from "../repos/index.ts";
import type { Pusher } from "../rules/index.ts";
import type { Screen } from "../secret-scanning/index.ts";
import { assertFullRefName, checkRefUpdate, type RefUpdate, updateRef } from "./update-ref.ts";

/** One ref update of a git push. Null stands for a ref that does not exist, and an id may be an annotated tag's. */
export interface PushCommand {
  name: string;
  from: string | null;
  to: string | null;
}

/** One pass over the commands of a push, in their order. Use either `check` or `apply` for all of them. */
export class PushPass {
  readonly #pusher: Pusher;
  readonly #planned = new PlannedRefs();
  #repo: GitRepo;
  #hasBranch = false;

  constructor(pusher: Pusher, repo: GitRepo) {
    this.#pusher = pusher;
    this.#repo = repo;
  }

  /** Before the transaction: refuses what `apply` would refuse after the commands that have passed so far. */
  async check(db: Db, command: PushCommand, now: string, screen: Screen | undefined): Promise<void> {
    const [update, repo] = [await this.#updateFor(db, command), await this.#repoFor(db, command)];
    const secretsFound = await screen?.ofRef(command.name, command.to);
    if (secretsFound) throw secretsFound;
    await checkRefUpdate(db, repo, update, now, this.#planned);
    this.#planned.note(command);
    this.#passed(repo, command);
  }

  /** For `silent`, see `silentRefs`. */
  async apply(tx: WriteContext, command: PushCommand, silent: boolean): Promise<void> {
    const { db, now } = tx;
    const [update, repo] = [await this.#updateFor(db, command), await this.#repoFor(db, command)];
    if (repo !== this.#repo) await changeRepo(db, repo.id, { default_branch: repo.default_branch }, now);
    await updateRef(tx, repo, { ...update, silent });
    this.#passed(repo, command);
  }

  async #updateFor(db: Db, { name, from, to }: PushCommand): Promise<RefUpdate> {
    assertFullRefName(name);
    const current = await findRef(db, this.#repo.id, name);
    if ((current ? idInRef(current) : null) !== from)
      throw new Conflict("The ref has changed since it was read; fetch first");
    // The protocol has no force flag: the client refuses a move that loses commits, unless it is told otherwise.
    return { name, from, to, force: true, pusher: this.#pusher };
  }

  /** A repository's first branch becomes its default. */
  async #repoFor(db: Db, { name }: PushCommand): Promise<GitRepo> {
    const [repo, folder] = [this.#repo, branchRef("")];
    if (!name.startsWith(folder) || name === branchRef(repo.default_branch)) return repo;
    this.#hasBranch ||= Boolean(await refsStartingWith(db, repo.id, folder).limit(1).executeTakeFirst());
    return this.#hasBranch ? repo : { ...repo, default_branch: name.slice(folder.length) };
  }

  #passed(repo: GitRepo, { name, to }: PushCommand): void {
    this.#repo = repo;
    this.#hasBranch ||= to !== null && name.startsWith(branchRef(""));
  }
}
