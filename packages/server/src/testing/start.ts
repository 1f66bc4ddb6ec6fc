import { fileURLToPath } from "node:url";
import { dialects } from "@forgeline/contract";
import * as z from "zod";
import { openForgeline } from "../app/forgeline.ts";
import { listen } from "../app/listen.ts";
import { bootstrap } from "../commands/seed/bootstrap.ts";
import { checkDocument, type InputDocument, objectDocument, section } from "../platform/input/input-document.ts";
import { fileDocument } from "../platform/input/yaml-document.ts";
import { readSettings } from "../platform/settings.ts";
import { childEnvironment } from "./child-environment.ts";
import { inProcessFetch } from "./in-process-fetch.ts";
import type { LaunchRunner } from "./runners.ts";
import type { StartOptions, TestServer } from "./types.ts";
import { WebhookInbox } from "./webhook-inbox.ts";
import { workflowTools } from "./workflow-tools.ts";

const host = "127.0.0.1";

const source = z.custom<object | string>(
  (value) => typeof value === "string" || typeof value === "object",
  "Expected an object or the path of a file.",
);

const optionsSchema = section({
  seed: source.optional(),
  dialect: z.enum(dialects).optional(),
  limits: z.boolean().default(false),
  settings: source.default({}),
  port: z.int().min(0).max(65_535).default(0),
});

function documentOf(name: string, given: object | string): InputDocument {
  if (given instanceof URL) return fileDocument(fileURLToPath(given));
  return typeof given === "string" ? fileDocument(given) : { ...objectDocument(name, given), folder: process.cwd() };
}

/** What only the built package has. */
export interface Bundled {
  docsFolder?: string;
  launchRunner?: LaunchRunner;
}

export async function startTestServer(
  options: StartOptions = {},
  { docsFolder, launchRunner }: Bundled = {},
): Promise<TestServer> {
  const { seed, settings, port, ...rest } = checkDocument(objectDocument("options", options), optionsSchema);
  const inbox = new WebhookInbox();
  const forgeline = await openForgeline({
    ...rest,
    controls: true,
    docsFolder,
    interceptPost: (post, dialect) => inbox.intercept(post, dialect),
    settings: readSettings(documentOf("settings", settings)),
  });
  try {
    const { controls, markStart, services } = forgeline;
    if (!controls || !markStart) throw new Error("The controls are off.");
    const { tokens } = await bootstrap(services, { seed: seed === undefined ? undefined : documentOf("seed", seed) });
    await markStart();
    const slowClients = forgeline.services.settings.slow_clients;
    const listener = await listen(forgeline, { host, port, slowClients, closeGrace: 0 });
    const { env, close: closeEnv } = childEnvironment(forgeline, listener.url);
    const { withoutRunners, ...workflows } = workflowTools(forgeline, listener.url, launchRunner);
    let closing: Promise<void> | undefined;
    // The server first, so that a request under way has its answer before its connection is ended.
    const close = (): Promise<void> =>
      (closing ??= withoutRunners(() => forgeline.close()).finally(() => Promise.all([listener.close(), closeEnv()])));
    const fetch = inProcessFetch(forgeline.fetch, listener.url);
    const webhooks = inbox.receiver(controls.runJobs);
    const resets: Pick<TestServer, "reset" | "restoreSnapshot"> = {
      reset: () => withoutRunners(controls.reset),
      restoreSnapshot: (name) => withoutRunners(() => controls.restoreSnapshot(name)),
    };
    return {
      ...controls,
      ...resets,
      ...webhooks,
      ...workflows,
      url: listener.url,
      tokens,
      fetch,
      env,
      close,
      [Symbol.asyncDispose]: close,
    };
  } catch (error) {
    await forgeline.close();
    throw error;
  }
}
