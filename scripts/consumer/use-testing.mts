// A user's test, in a strict project that has installed only forgeline.
import { type LoggedRequest, startForgeline, type TestServer } from "forgeline/testing";

const seed = { users: [{ login: "ada" }], tokens: [{ kind: "classic", user: "ada", scopes: ["repo"] }] };
await using forge = await startForgeline({ seed, dialect: "github" });

const headers = { Authorization: `token ${forge.tokens[0].value}` };
const create = (): Promise<Response> =>
  fetch(`${forge.url}/user/repos`, { method: "POST", headers, body: '{"name":"a"}' });
await create();
await forge.reset();
await create();
await forge.fetch("/docs/");
await forge.fetch("/openapi.json");
const requests: LoggedRequest[] = await forge.listRequests();
console.log(JSON.stringify(requests.map(({ status }) => status)));

/** Never called. The project compiles only if each of these is an error. */
export async function mistakes(server: TestServer): Promise<void> {
  // @ts-expect-error: a wrong dialect
  await startForgeline({ dialect: "other" });
  // @ts-expect-error: a wrong limit
  await server.setLimit({ limit: "cores", user: "ada", remaining: 0 });
  // @ts-expect-error: a wrong field of a delivery
  await server.waitForWebhook(({ name }) => name === "push");
  // @ts-expect-error: no token
  await server.env({});
}
