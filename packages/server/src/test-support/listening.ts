import { createRequire } from "node:module";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";
import { type Result, startWorld, type WorldOptions } from "./world.ts";

type Payload = Result["body"];

const description = createRequire(import.meta.url)("@octokit/openapi-webhooks/generated/api.github.com.json");
const ajv = new Ajv2020({
  strict: false,
  validateFormats: false,
  allErrors: true,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
ajv.addSchema({ components: description.components }, "public");

/** The description has these be both null and an object, which nothing is. */
const unsatisfiable = /\/repository_advisory\/(author|publisher|private_fork) must be (null|object)$/;

function faultsIn(event: string, payload: Payload): string[] {
  const name = [event, payload.action].filter(Boolean).join("-").replaceAll("_", "-");
  const validate = ajv.getSchema(`public#/components/schemas/webhook-${name}`);
  if (!validate) return [`${name} has no public schema`];
  return validate(payload)
    ? []
    : (validate.errors ?? []).map(({ instancePath, message }) => `${name}${instancePath} ${message}`);
}

/** `hear` gives what has arrived since its last call, by event and action, each checked against the public schema. */
export async function overhearing() {
  const posts: [event: string, payload: Payload][] = [];
  const network: WorldOptions["network"] = {
    resolve: async () => ["203.0.113.7"],
    async post({ headers, body }) {
      posts.push([String(headers["X-GitHub-Event"]), JSON.parse(String(body))]);
      return { status: 204, headers: {}, body: "" };
    },
  };
  const world = await startWorld({ dialect: "github", network });
  async function hear(...expected: string[]): Promise<Payload[]> {
    await world.runJobs();
    const heard = posts.splice(0);
    expect(heard.map(([event, { action }]) => (action ? `${event}.${action}` : event))).toEqual(expected);
    expect(JSON.stringify(heard)).not.toContain('"avatar_id"');
    expect(
      heard.flatMap(([event, payload]) => faultsIn(event, payload)).filter((fault) => !unsatisfiable.test(fault)),
    ).toEqual([]);
    return heard.map(([, payload]) => payload);
  }
  return {
    world,
    hear,
    posts,
    send: (line: string, body?: unknown, token = "ada") => world.must(line, { body, token }),
  };
}

/** The same, with a hook for all events. */
export async function listening(holder = "/orgs/acme") {
  const listener = await overhearing();
  const config = { url: "https://ci.example/", content_type: "json" };
  await listener.send(`POST ${holder}/hooks`, { events: ["*"], config });
  await listener.hear("ping");
  return listener;
}
