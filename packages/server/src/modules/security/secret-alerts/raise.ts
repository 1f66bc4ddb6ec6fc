import type { Db } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type MasterKey, sha256 } from "../../../platform/crypto/crypto.ts";
import { type Bypass, type Finding, fingerprintOf } from "../../secret-scanning/index.ts";
import { takeAlertNumbers } from "../alerts/numbers.ts";
import type { Origin, SecretAlert } from "./tables.ts";

const maxAlerts = 10_000;
const maxLocations = 100;

/** The one under which the secret was pushed. */
function findBypass(db: Db, repoId: number, fingerprint: string, origin: Origin): Promise<Bypass | undefined> {
  return db
    .selectFrom("secret_bypasses")
    .selectAll()
    .where("repo_id", "=", repoId)
    .where("fingerprint", "=", fingerprint)
    .where("user_id", "=", origin.pusher_id ?? 0)
    .where("expire_at", ">=", origin.pushed_at)
    .executeTakeFirst();
}

function takeImportedResolution(
  db: Db,
  repoId: number,
  { file, type, start_line, start_column }: Finding,
): Promise<Pick<SecretAlert, "resolution" | "resolution_comment" | "resolved_at" | "resolved_by_id"> | undefined> {
  const place = { commit_sha: file.commit ?? "", blob_sha: String(file.content), start_line, start_column };
  return db
    .deleteFrom("imported_secret_resolutions")
    .where((eb) => eb.and({ repo_id: repoId, secret_type: type, ...place }))
    .returning(["resolution", "resolution_comment", "resolved_at", "resolved_by_id"])
    .executeTakeFirst();
}

async function addLocation(tx: WriteContext, alert: SecretAlert, finding: Finding, isFirst = false): Promise<void> {
  const [{ db }, { file, type, value, ...span }] = [tx, finding];
  const locations = db.selectFrom("secret_locations").select("id").where("alert_id", "=", alert.id);
  if (
    await locations
      .limit(1)
      .offset(maxLocations - 1)
      .executeTakeFirst()
  )
    return;
  const where = { path: file.path, blob_sha: String(file.content), commit_sha: file.commit ?? "" };
  const location = await db
    .insertInto("secret_locations")
    .values({ alert_id: alert.id, ...where, ...span })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (isFirst) await tx.emit({ type: "secret_alert.changed", action: "created", alert });
  if (location) await tx.emit({ type: "secret_alert.located", alert, location });
}

/** Opens the secret's alert unless it has one, and adds the location. Doing so twice changes nothing. */
export async function raiseAlert(
  tx: WriteContext,
  masterKey: MasterKey,
  repo_id: number,
  finding: Finding,
  origin: Origin,
): Promise<void> {
  const { db, now } = tx;
  const fingerprint = fingerprintOf(masterKey, repo_id, finding.value);
  const bypass = await findBypass(db, repo_id, fingerprint, origin);
  const bypassed = bypass && { bypassed_at: bypass.bypassed_at, bypassed_by_id: bypass.user_id };
  const imported = await takeImportedResolution(db, repo_id, finding);
  const alerts = db.selectFrom("secret_alerts").selectAll().where("repo_id", "=", repo_id);
  const known = await alerts.where("fingerprint", "=", fingerprint).executeTakeFirst();
  if (known) {
    // A bypass never closes an alert that was there before it.
    const news = { ...(!known.bypassed_at && bypassed), ...(!known.resolution && imported) };
    const changes = Object.keys(news).length > 0 ? { ...news, updated_at: now } : undefined;
    if (changes) await db.updateTable("secret_alerts").set(changes).where("id", "=", known.id).execute();
    return addLocation(tx, { ...known, ...changes }, finding);
  }
  if (await alerts.where("number", "=", maxAlerts).executeTakeFirst()) return;
  const token = db.selectFrom("tokens").select("hash").where("hash", "=", sha256(finding.value));
  const resolution = bypass?.reason === "will_fix_later" ? null : bypass?.reason;
  const alert = await db
    .insertInto("secret_alerts")
    .values({
      repo_id,
      number: await takeAlertNumbers(db, repo_id, "secret_scanning"),
      fingerprint,
      secret_type: finding.type,
      sealed_secret: masterKey.encrypt(Buffer.from(finding.value)),
      token_hash: (await token.executeTakeFirst())?.hash,
      ...bypassed,
      ...(resolution && { resolution, resolved_at: now, resolved_by_id: bypass?.user_id }),
      ...imported,
      created_at: now,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await addLocation(tx, alert, finding, true);
}
