import type { Signatures } from "@forgeline/contract";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { Forbidden, found, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { retireRunner } from "../runner-protocol/claim.ts";
import { groupsOf } from "./groups.ts";
import { holderOf, type RunnerHolder } from "./holder.ts";
import { assertMayHaveRunners } from "./policy.ts";
import { registerRunner, removeRunner, runnersOf } from "./registration.ts";
import type { Enrolment, Runner } from "./tables.ts";

function holderFor(enrolment: Enrolment, purpose: Enrolment["purpose"]): RunnerHolder {
  if (enrolment.purpose === purpose) return holderOf(enrolment);
  throw new Forbidden(`This operation needs a ${purpose} token, and this is a ${enrolment.purpose} token.`);
}

const runnerCalled = (db: Db, holder: RunnerHolder, name: string, now: string): Promise<Runner | undefined> =>
  runnersOf(db, holder, now).where("name_key", "=", nameKey(name)).executeTakeFirst();

async function groupIdCalled(db: Db, { column, id }: RunnerHolder, name: string): Promise<number> {
  const refusal = (message: string): Invalid => new Invalid({ field: "runner_group", code: "invalid", message });
  if (column === "repo_id") throw refusal("A repository's runner is in no group.");
  const group = await groupsOf(db, id).where("name_key", "=", nameKey(name)).executeTakeFirst();
  if (!group) throw refusal(`The organization has no runner group named "${name}".`);
  return group.id;
}

export async function enrolRunner(
  tx: WriteContext,
  enrolment: Enrolment,
  input: Signatures["registerRunner"]["body"],
): Promise<{ runner: Runner; token: string }> {
  const { db, now } = tx;
  const holder = holderFor(enrolment, "registration");
  await assertMayHaveRunners(db, holder);
  const { name, os, architecture, labels = [], runner_group, ephemeral } = input;
  if (input.succeeds?.length) {
    const dead = runnersOf(db, holder, now).where("token_hash", "in", input.succeeds).orderBy("id");
    for (const runner of await dead.execute()) await retireRunner(tx, runner);
  }
  const replaced = input.replace && (await runnerCalled(db, holder, name, now));
  if (replaced) await removeRunner(tx, replaced);
  const groupId = runner_group === undefined ? undefined : await groupIdCalled(db, holder, runner_group);
  const values = {
    name,
    os,
    readOnlyLabels: ["self-hosted", os, architecture],
    customLabels: labels,
    groupId,
    ephemeral,
  };
  return registerRunner(tx, holder, values);
}

export async function unenrolRunner(tx: WriteContext, enrolment: Enrolment, name: string): Promise<void> {
  await removeRunner(tx, found(await runnerCalled(tx.db, holderFor(enrolment, "removal"), name, tx.now)));
}
