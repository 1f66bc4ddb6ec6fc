import { describeObjects } from "../../git/objects.ts";
import { attachPack, withQuarantine } from "../../git/packs/repo-packs.ts";
import { stagePack } from "../../git/packs/stage.ts";
import type { Pack } from "../../git/packs/tables.ts";
import type { GitContext } from "../../git/program/context.ts";
import { packObjects } from "../../git/program/pack-files.ts";
import { addPack, withWorkspace } from "../../git/program/workspace.ts";
import { branchRef, type GitRepo, listGitRefs } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { Conflict, Refusal, Stale } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { isSpent, spend } from "../../kernel/work-budget.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { type PushCommand, PushPass, silentRefs } from "../../modules/refs/index.ts";
import { type Pusher, pusherOf } from "../../modules/rules/index.ts";
import { screenFor } from "../../modules/secret-scanning/index.ts";
import { timestamp } from "../../platform/clock.ts";
import { identifyAgain } from "../http/identify.ts";
import { callerKey, writeAsCaller } from "../http/write-as-caller.ts";
import type { PushRequest } from "./push-request.ts";
import { type AdmittedPusher, admitPusher } from "./remotes.ts";
import { reportable } from "./report.ts";

export interface Pushing {
  call: Call;
  caller: Viewer;
  context: GitContext;
  /** The repository against which the pack was checked. */
  repoId: number;
  /** Stored, and not attached. */
  pack: Pack | undefined;
}

/** The refs are judged again whenever a transaction finds that something has changed since. */
const maxRounds = 5;
/** In the units of the work budget: a transaction takes 100 refs, or fewer if webhooks and workflows follow them. */
const cost = { ofRef: 750, keptFree: 75_000 };
const recordsPerTransaction = 100;

/** Deletions make room for new names, and the likeliest default branch goes before the others. */
function inOrder(commands: PushCommand[], repo: GitRepo): PushCommand[] {
  const favoured = ["master", "main", repo.default_branch].map(branchRef);
  const rank = ({ name, to }: PushCommand): number => (to === null ? favoured.length : favoured.lastIndexOf(name));
  return commands.toSorted((a, b) => rank(b) - rank(a));
}

class RefUpdates {
  readonly refusals = new Map<PushCommand, Refusal>();
  /** Neither written nor refused yet. */
  #open: PushCommand[];
  readonly #pushing: Pushing;
  readonly #isAtomic: boolean;
  readonly #isSilent: (name: string) => boolean;

  constructor(pushing: Pushing, { commands, capabilities }: PushRequest) {
    this.#pushing = pushing;
    this.#open = commands;
    this.#isAtomic = capabilities.includes("atomic");
    this.#isSilent = silentRefs(commands.map(({ name }) => name));
  }

  async run(): Promise<void> {
    try {
      for (let round = 0; this.#open.length > 0; round++) {
        if (round === maxRounds) throw new Conflict("The repository kept changing during the push; try again");
        const judge = await this.#judge();
        let pack = await this.#packToKeep();
        while (this.#open.length > 0 && (await this.#writeSlice(judge, pack))) pack = undefined;
      }
    } catch (error) {
      const refusal = reportable(this.#pushing.call, error);
      for (const command of this.#open) this.refusals.set(command, refusal);
    }
  }

  async #admit(db: Db, viewer: Viewer, judge?: Pusher): Promise<AdmittedPusher & { pusher: Pusher }> {
    const admitted = await admitPusher(db, this.#pushing.call, viewer);
    const { repo, actor } = admitted;
    if (repo.id !== this.#pushing.repoId) throw new Conflict("The repository was replaced during the push");
    return { ...admitted, pusher: pusherOf({ actor, viewer }, judge) };
  }

  /** Outside any transaction, so it may take as long as the history needs. */
  async #judge(): Promise<Pusher> {
    const { call, caller, context, pack } = this.#pushing;
    const { store, clock } = call.services;
    const { repo, pusher, assertMayPush } = await this.#admit(
      store.read,
      await identifyAgain(store.read, call, caller),
    );
    const db = pack ? withQuarantine(store.read, pack) : store.read;
    const [pass, now] = [new PushPass(pusher, repo), timestamp(clock.now())];
    const request = { ...context, services: call.services, now, view: call, headers: call.request.headers };
    const screen = await screenFor(request, db, repo, pusher.actor.id);
    const refused = new Map<PushCommand, Refusal>();
    this.#open = inOrder(this.#open, repo);
    for (const command of this.#open) {
      context.signal.throwIfAborted();
      try {
        assertMayPush(command);
        await pass.check(db, command, now, screen);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused.set(command, error);
        if (this.#isAtomic) break;
      }
    }
    this.#refuse(refused);
    const records = [...refused.values()].flatMap(({ record }) => record ?? []);
    while (records.length > 0) {
      await store.write(
        async (db) => {
          for (const record of records.splice(0, recordsPerTransaction)) await record(db);
        },
        callerKey(call, caller),
      );
    }
    return pusher;
  }

  #refuse(refused: Map<PushCommand, Refusal>): void {
    const bystander = this.#isAtomic && refused.size > 0 ? new Conflict("atomic push failed") : undefined;
    for (const command of this.#open) {
      const refusal = refused.get(command) ?? bystander;
      if (refusal) this.refusals.set(command, refusal);
    }
    this.#open = this.#open.filter((command) => !this.refusals.has(command));
  }

  /** The pack as it came or, if a ref was refused, a new one of just what the others lead to. */
  async #packToKeep(): Promise<Pack | undefined> {
    const { context, repoId, pack } = this.#pushing;
    if (!pack) return undefined;
    const db = context.services.store.read;
    const wanted = this.#open.flatMap(({ to }) => to ?? []);
    const present = await describeObjects(db, repoId, wanted);
    const tips = wanted.filter((sha) => !present.has(sha));
    if (tips.length === 0) return undefined;
    if ([...this.refusals.keys()].every(({ to }) => to === null)) return pack;
    const known = (await listGitRefs(db, repoId)).map(({ sha }) => sha);
    return withWorkspace(context, [repoId], async (workspace) => {
      await addPack(workspace, pack);
      const file = await packObjects(workspace, { tips, known });
      return file && stagePack(workspace, file);
    });
  }

  /** Writes the next refs, or all those of an atomic push. False if the judgement no longer holds. */
  async #writeSlice(judge: Pusher, pack: Pack | undefined): Promise<boolean> {
    const { call, caller, context } = this.#pushing;
    context.signal.throwIfAborted();
    let culprit: PushCommand | undefined;
    try {
      const written = await writeAsCaller(call, caller, async (tx, viewer) => {
        const { repo, pusher, assertMayPush } = await this.#admit(tx.db, viewer, judge);
        if (pack) await attachPack(tx.db, repo.id, pack, tx.now);
        const pass = new PushPass(pusher, repo);
        let count = 0;
        for (culprit of this.#open) {
          assertMayPush(culprit);
          await pass.apply(tx, culprit, this.#isSilent(culprit.name));
          count++;
          if (this.#isAtomic) continue;
          spend(tx.db, cost.ofRef);
          if (isSpent(tx.db, cost.keptFree)) break;
        }
        return count;
      });
      this.#open = this.#open.slice(written);
      return true;
    } catch (error) {
      if (error instanceof Stale) return false;
      if (!culprit || !(error instanceof Refusal)) throw error;
      this.#refuse(new Map([[culprit, error]]));
      return false;
    }
  }
}

/** Gives the refusal of each command that failed. */
export async function updateRefs(pushing: Pushing, request: PushRequest): Promise<Map<PushCommand, Refusal>> {
  const updates = new RefUpdates(pushing, request);
  await updates.run();
  return updates.refusals;
}
