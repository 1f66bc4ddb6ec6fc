import { type Db, flag } from "../../kernel/db.ts";
import type { JobHandler } from "../../kernel/job-runner.ts";
import { clearLane, enqueueJob } from "../../kernel/jobs.ts";
import type { Services } from "../../kernel/services.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { timestamp } from "../../platform/clock.ts";
import type { PostAnswer } from "../../platform/net/network.ts";
import { hiddenSecret, isSuccess } from "./presenters.ts";
import { logStart } from "./queries.ts";
import { requestFor } from "./request.ts";
import { type Delivery, type Hook, holderOfHook, type Message } from "./tables.ts";

export interface DeliveryJob {
  /** A copy, used if the hook has since been deleted with its repository or organization. */
  hook: Hook;
  /** The account that has the hook, or its repository or app. */
  ownerId: number;
  message: Message;
  redelivery?: true;
}

declare module "../../kernel/jobs.ts" {
  interface JobPayloads {
    "deliver-webhook": DeliveryJob;
  }
}

/** Each hook has a lane, so its deliveries keep their order and a slow receiver delays only its own. */
const laneOf = ({ id }: Hook): string => `hook ${id}`;

export const dropDeliveries = (db: Db, hook: Hook): Promise<void> => clearLane(db, laneOf(hook));

export function queueDelivery(db: Db, job: DeliveryJob, now: string): Promise<void> {
  const { hook, ownerId } = job;
  const { type, id } = holderOfHook(hook);
  const pool = `hooks of ${type} ${id}`;
  return enqueueJob(db, "deliver-webhook", job, now, laneOf(hook), { pool, owner_id: ownerId });
}

/** Node gives no message when each of several addresses has failed. */
const causeOf = ({ message, code }: NodeJS.ErrnoException): string => (message || String(code)).trim();

/** The receiver's answer, or why there is none. It throws only when the server closes. */
async function attempt(
  { post, settings }: Services,
  { hook, ownerId }: DeliveryJob,
  request: ReturnType<typeof requestFor>,
  closing: AbortSignal,
): Promise<PostAnswer | string> {
  closing.throwIfAborted();
  const giveUp = new AbortController();
  const { signal } = giveUp;
  const abort = (): void => giveUp.abort();
  const timer = setTimeout(abort, settings.webhooks.timeout_seconds * 1000);
  closing.addEventListener("abort", abort);
  // A DNS look-up cannot be aborted, so the request races against the signal.
  const givenUp = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
  try {
    const url = new URL(hook.url);
    const sender = { ownerId, remote: hook.remote === 1 };
    const answer = post({ ...request, url, verifyCertificate: !hook.insecure_ssl, signal }, sender);
    return await Promise.race([givenUp, answer]);
  } catch (error) {
    closing.throwIfAborted();
    return signal.aborted ? "timed out" : `failed to connect: ${causeOf(error as Error)}`;
  } finally {
    clearTimeout(timer);
    closing.removeEventListener("abort", abort);
  }
}

function outcomeOf(answer: PostAnswer | string): { status: string; status_code: number; response: string } {
  if (typeof answer === "string") {
    return { status: answer, status_code: 0, response: JSON.stringify({ headers: {}, payload: null }) };
  }
  const { status, headers, body } = answer;
  return {
    status: isSuccess(status) ? "OK" : `Invalid HTTP Response: ${status}`,
    status_code: status,
    response: JSON.stringify({ headers, payload: body }),
  };
}

/** Each new entry deletes a few expired ones, so that no single delivery has to clear a backlog. */
async function logDelivery({ db }: WriteContext, delivery: Omit<Delivery, "id">, since: string): Promise<void> {
  const hook = await db
    .updateTable("webhooks")
    .set({ last_code: delivery.status_code, last_status: delivery.status })
    .where("id", "=", delivery.hook_id)
    .returning("id")
    .executeTakeFirst();
  if (!hook) return;
  await db.insertInto("webhook_deliveries").values(delivery).execute();
  const oldest = db.selectFrom("webhook_deliveries").select("id").orderBy("id").limit(20);
  await db.deleteFrom("webhook_deliveries").where("id", "in", oldest).where("delivered_at", "<", since).execute();
}

/** What was queued before a suspension, or is repeated during one, is held back. News of the installation is not. */
async function isHeldBack(db: Db, { event, installation_id }: Message): Promise<boolean> {
  if (!installation_id || event === "installation") return false;
  const suspended = db.selectFrom("installations").select("id").where("suspended_at", "is not", null);
  return (await suspended.where("id", "=", installation_id).executeTakeFirst()) !== undefined;
}

/** A delivery that fails is logged, and not tried again. */
export const runDelivery: JobHandler<"deliver-webhook"> = async (job, services, closing) => {
  const { store, write, clock, settings } = services;
  const { message, redelivery } = job;
  const hook =
    (await store.read.selectFrom("webhooks").selectAll().where("id", "=", job.hook.id).executeTakeFirst()) ?? job.hook;
  const request = requestFor(hook, message, services);
  const [delivered_at, start] = [timestamp(clock.now()), performance.now()];
  const answer = (await isHeldBack(store.read, message))
    ? "not sent: the installation is suspended"
    : await attempt(services, { ...job, hook }, request, closing);
  const delivery = {
    ...message,
    ...outcomeOf(answer),
    hook_id: hook.id,
    redelivery: flag(redelivery),
    delivered_at,
    milliseconds: Math.round(performance.now() - start),
    url: hook.url,
    request_headers: JSON.stringify({
      ...request.headers,
      Authorization: request.headers.Authorization && `Basic ${hiddenSecret}`,
    }),
  };
  await write((tx) => logDelivery(tx, delivery, logStart(settings, delivered_at)));
};
