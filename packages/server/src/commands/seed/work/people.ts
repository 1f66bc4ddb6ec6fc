import { Invalid, missing } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { anonymous, fullVisibility, repoRole, type Viewer } from "../../../modules/access/index.ts";
import { type Account, findAccount } from "../../../modules/accounts/index.ts";
import { findRepoById, fullName, type Repo } from "../../../modules/repos/index.ts";

/** What a use case takes from a request. */
export interface Person {
  tx: WriteContext<Account>;
  viewer: Viewer;
  /** With this person's role. */
  repo: Repo;
}

/** Those who act in one repository, each as if with a token that has no limits. */
export class People {
  readonly #tx: WriteContext;
  readonly #repo: Repo;
  readonly #maintainer: string;

  constructor(tx: WriteContext, repo: Repo, maintainer: string) {
    this.#tx = tx;
    this.#repo = repo;
    this.#maintainer = maintainer;
  }

  /** Does whatever the seed names nobody for. */
  maintainer(): Promise<Person> {
    return this.reader(undefined);
  }

  async reader(named: string | undefined, field = "author"): Promise<Person> {
    const [{ db }, login] = [this.#tx, named ?? this.#maintainer];
    const actor = await findAccount(db, login);
    if (!actor || actor.type === "Organization") throw missing(field, `user "${login}"`);
    const app = await db.selectFrom("apps").select("id").where("bot_id", "=", actor.id).executeTakeFirst();
    const visibility = { ...fullVisibility, ...(app ? { onlyWhereInstalledAppId: app.id } : { userId: actor.id }) };
    const repo = await findRepoById(db, visibility, this.#repo.id);
    if (app && !repo?.role)
      throw new Invalid({ field, message: `The app of "${login}" is not installed on ${fullName(this.#repo)}.` });
    if (!repo) throw new Invalid({ field, message: `"${login}" cannot read ${fullName(this.#repo)}.` });
    return { tx: this.#tx.actingAs(actor), viewer: { ...anonymous, kind: "classic", actor, visibility }, repo };
  }

  async writer(named: string | undefined, field = "author"): Promise<Person> {
    const person = await this.reader(named, field);
    if (person.repo.role >= repoRole.write) return person;
    throw new Invalid({ field, message: `"${person.tx.actor.login}" cannot push to ${fullName(this.#repo)}.` });
  }
}
