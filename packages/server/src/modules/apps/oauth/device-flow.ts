import type { Db } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { randomText, sha256 } from "../../../platform/crypto/crypto.ts";
import { countRows } from "../../../platform/db/paging.ts";
import type { Viewer } from "../../access/index.ts";
import type { Client } from "../clients.ts";
import { secondsAfter } from "../expiry.ts";
import type { DeviceCode, OAuthGrant } from "../tables.ts";
import { OAuthError } from "./errors.ts";
import { consentOf } from "./grants.ts";
import { deleteExpiredCodes, lifetimes } from "./lifetimes.ts";
import { type ExchangeResult, issueUserToken, limitedTo } from "./user-tokens.ts";

// The device authorization grant (RFC 8628).

const pollSeconds = 5;
const slowDownSeconds = 5;

/** Anyone may ask for a code. The smaller bound keeps one address from using up a client's share. */
const maxOpenCodes = { ofClient: 1000, ofClientAndAddress: 100 };

/** No vowels, so no words, and nothing to mistake for a digit (section 6.1). */
const userCodeAlphabet = "BCDFGHJKLMNPQRSTVWXZ";
const hashUserCode = (typed: string): string => sha256(typed.replace(/[\s-]/g, "").toUpperCase());

export interface NewDeviceCode {
  deviceCode: string;
  userCode: string;
  /** In seconds, as is `interval`. */
  expiresIn: number;
  interval: number;
}

async function assertRoomForCode({ db, now }: WriteContext, client: Client, address: string): Promise<void> {
  const open = db
    .selectFrom("device_codes")
    .where(client.column, "=", client.id)
    .where("expires_at", ">", now)
    .where("exchanged", "=", 0);
  if (
    (await countRows(open.where("address", "=", address))) >= maxOpenCodes.ofClientAndAddress ||
    (await countRows(open)) >= maxOpenCodes.ofClient
  ) {
    throw new OAuthError("slow_down", "Too many device codes are open. Wait for some to be used or to expire.");
  }
}

export async function createDeviceCode(
  tx: WriteContext,
  client: Client,
  grant: OAuthGrant,
  address: string,
): Promise<NewDeviceCode> {
  await assertRoomForCode(tx, client, address);
  await deleteExpiredCodes(tx);
  const deviceCode = randomText(40);
  const userCode = `${randomText(4, userCodeAlphabet)}-${randomText(4, userCodeAlphabet)}`;
  const inserted = await tx.db
    .insertInto("device_codes")
    .values({
      ...grant,
      [client.column]: client.id,
      hash: sha256(deviceCode),
      user_code_hash: hashUserCode(userCode),
      address,
      poll_seconds: pollSeconds,
      expires_at: secondsAfter(tx.now, lifetimes.deviceCode),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  // A user code is short, so it can already be in use.
  if (!inserted) return createDeviceCode(tx, client, grant, address);
  return { deviceCode, userCode, expiresIn: lifetimes.deviceCode, interval: pollSeconds };
}

/** The code may have been answered already. */
export const findDeviceCode = (db: Db, userCode: string, now: string): Promise<DeviceCode | undefined> =>
  db
    .selectFrom("device_codes")
    .selectAll()
    .where("user_code_hash", "=", hashUserCode(userCode))
    .where("expires_at", ">", now)
    .executeTakeFirst();

async function update({ db }: WriteContext, { id }: DeviceCode, changes: Partial<DeviceCode>): Promise<void> {
  await db.updateTable("device_codes").set(changes).where("id", "=", id).execute();
}

export async function approveDeviceCode(tx: WriteContext, viewer: Viewer, code: DeviceCode): Promise<void> {
  await update(tx, code, consentOf(viewer, code));
}

export const denyDeviceCode = (tx: WriteContext, code: DeviceCode): Promise<void> => update(tx, code, { denied: 1 });

/** One poll by the device. A poll that comes too early lengthens the interval. */
export async function exchangeDeviceCode(
  tx: WriteContext,
  client: Client,
  input: { device_code?: string; repository_id?: string },
): Promise<ExchangeResult> {
  const { db, now } = tx;
  const repoIds = await limitedTo(tx, client, input.repository_id);
  const code = await db
    .selectFrom("device_codes")
    .selectAll()
    .where("hash", "=", sha256(input.device_code ?? ""))
    .where(client.column, "=", client.id)
    .executeTakeFirst();
  if (!code || code.exchanged) return new OAuthError("incorrect_device_code");
  if (code.expires_at <= now) return new OAuthError("expired_token");
  if (code.denied) return new OAuthError("access_denied");
  if (code.user_id !== null) {
    await update(tx, code, { exchanged: 1 });
    return issueUserToken(tx, client, { ...code, user_id: code.user_id }, { refreshNeedsSecret: false, repoIds });
  }
  const early = code.polled_at !== null && code.polled_at > secondsAfter(now, -code.poll_seconds);
  const interval = code.poll_seconds + (early ? slowDownSeconds : 0);
  await update(tx, code, { polled_at: now, poll_seconds: interval });
  return early ? new OAuthError("slow_down", undefined, { interval }) : new OAuthError("authorization_pending");
}
