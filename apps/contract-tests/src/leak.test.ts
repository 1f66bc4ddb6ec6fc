import { addRunner, appJwt, contractOf, enrolmentToken } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { clientCredentials } from "./callers.ts";
import { exampleRequest, namesRepo } from "./example-request.ts";
import { fullWorld, marker } from "./fixture.ts";
import { openToSomeOutsiders, withoutMarker } from "./leak-exemptions.ts";
import { markedRecords } from "./leak-marked-records.ts";

const { document, operations } = contractOf("service");
const everything = Object.fromEntries(Object.keys(document["x-permissions"]).map((name) => [name, "write"]));
const secret = new RegExp(`${marker}|vault`, "i");

/** Callers with no right to acme/vault, each for a different reason. */
const outsiders = {
  nobody: () => ({}),
  "an OAuth client": () => ({ headers: clientCredentials }),
  "an app's JWT": async (world) => ({ token: await appJwt(world) }),
  "another organization's runner": async (world) => ({ token: (await addRunner(world, { org: "globex" })).token }),
  "a token that registers runners": async (world) => ({ token: await enrolmentToken(world, "registration") }),
  "a stranger": () => ({ token: "cy" }),
  "a member without a role": () => ({ token: "dee" }),
  "an owner without scopes": async (world) => ({
    token: await world.issue({ kind: "classic", user: "ada", scopes: [] }),
  }),
  "a team member with public_repo": async (world) => ({
    token: await world.issue({ kind: "oauth", user: "bo", client_id: "dashboard-id", scopes: ["public_repo", "user"] }),
  }),
  "a team member's token for another repository": async (world) => ({
    token: await world.issue({
      kind: "fine_grained",
      user: "bo",
      resource_owner: "acme",
      repositories: ["gadgets"],
      permissions: everything,
    }),
  }),
  "an owner's token that awaits approval": async (world) => ({
    token: await world.issue({
      kind: "fine_grained",
      user: "ada",
      resource_owner: "acme",
      permissions: everything,
      approval: "pending",
    }),
  }),
  "an installation elsewhere": async (world) => ({
    token: await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" }),
  }),
  "an app that acts for an owner": async (world) => ({
    token: await world.issue({ kind: "app_user", app: "deploy-bot", user: "ada" }),
  }),
  "another repository's workflow": async (world) => ({
    token: await world.issue({ kind: "workflow", repository: "acme/widgets" }),
  }),
};

function aimsAt(operation) {
  const aims = [{}];
  if (/\{repo\}|\{repository_id\}/.test(operation.path)) aims.push({ repo: "vault" });
  if (operation.path.includes("{username}"))
    aims.push({ params: { username: "ada" } }, { params: { username: "acme" } });
  if (markedRecords[operation.id]) aims.push({ repo: namesRepo(operation) ? "vault" : undefined, marked: true });
  return aims;
}

async function requestFor(world, operation, { marked, ...aim }) {
  const params = marked ? await markedRecords[operation.id](world) : aim.params;
  const request = await exampleRequest(world, operation, { ...aim, params });
  // The example's changes could overwrite the marker.
  return marked && operation.method === "patch" ? { ...request, body: {} } : request;
}

const everyOperation = [...operations.values()].map((operation) => [operation.id, operation]);

const accept = "application/vnd.service.star+json, application/vnd.service.text-match+json";
const whole = ({ headers, text }) => `${JSON.stringify([...headers])} ${text}`;

test.each(everyOperation)("%s shows an outsider nothing private", async (id, operation) => {
  let someSucceeded = false;
  for (const aim of aimsAt(operation)) {
    const world = await fullWorld();
    const { line, body } = await requestFor(world, operation, aim);
    const callers = await Promise.all(
      Object.entries(outsiders).map(async ([name, credentials]) => [name, await credentials(world)]),
    );
    // An owner asks first, so that whatever is cached holds the private data.
    if (operation.method === "get") await world.request(line, { token: "ada" });

    for (const [name, caller] of callers) {
      const answer = await world.request(line, { body, ...caller });
      expect(whole(answer), `${line} for ${name}`).not.toMatch(secret);
      someSucceeded ||= answer.status < 400;
      if (operation.method === "get") {
        const variant = await world.request(line, { ...caller, headers: { ...caller.headers, accept } });
        expect(whole(variant), `${line} for ${name}, in a vendor media type`).not.toMatch(secret);
      }
      if (aim.repo === "vault" && namesRepo(operation)) {
        const absent = await world.request(
          line.replace("/vault", "/absent").replace("/repositories/2", "/repositories/999"),
          { body, ...caller },
        );
        expect([answer.status, answer.text], `${line} for ${name}`).toEqual([404, absent.text]);
      }
    }
  }
  if (withoutMarker[openToSomeOutsiders].includes(id))
    expect(someSucceeded, `No outsider can read ${id}, so its reason in leak-exemptions.ts is wrong`).toBe(true);
});

const exempt = Object.values(withoutMarker).flat();

/** What an insider gets from the very requests that the outsiders send. */
async function shownToInsider(operation) {
  let shown = "a refusal";
  for (const aim of aimsAt(operation).reverse()) {
    const world = await fullWorld();
    const { line, token, body, headers } = await requestFor(world, operation, aim);
    const answer = await world.request(line, { token, body, headers });
    if (answer.status >= 400) continue;
    if (secret.test(whole(answer))) return "the marker";
    const hasData = !["", "{}"].includes(answer.text) || answer.headers.has("location");
    if (shown !== "other data") shown = hasData ? "other data" : "no data";
  }
  return shown;
}

// Without this, the test above would also pass for an operation that never reaches private data.
test.each(everyOperation)("%s shows an insider the marker, or is listed with a reason", async (id, operation) => {
  const shown = await shownToInsider(operation);
  if (exempt.includes(id)) {
    expect(shown, `${id} needs no exemption. Remove it from leak-exemptions.ts`).toBe("other data");
  } else if (markedRecords[id]) {
    expect(shown, `The record for ${id} in leak-marked-records.ts must hold the marker`).toBe("the marker");
  } else {
    const hint = `Put the marker into a private record that ${id} returns: in its fixture's \`populate\`, or in leak-marked-records.ts. If it cannot hold one, add ${id} to leak-exemptions.ts under a reason`;
    expect(shown, hint).toBeOneOf(["the marker", "no data"]);
  }
});

test("the exemptions and the marked records name each operation at most once, and only those that exist", () => {
  const named = [...exempt, ...Object.keys(markedRecords)];
  expect(named.filter((id, index) => !operations.has(id) || named.indexOf(id) < index)).toEqual([]);
});

test("GraphQL shows an outsider nothing private", async () => {
  const world = await fullWorld();
  await world.must("POST /orgs/acme/teams", { body: { name: "Hidden", description: marker, privacy: "secret" } });
  const conditions = {
    ref_name: { include: ["~ALL"], exclude: [] },
    repository_name: { include: ["vault"], exclude: [] },
  };
  await world.must("POST /orgs/acme/rulesets", { body: { name: marker, enforcement: "active", conditions } });
  const ask = (caller, field) => world.request("POST /graphql", { ...caller, body: { query: `{ ${field} }` } });
  const byName = [
    ["vault", (name) => `repository(owner: "acme", name: "${name}") { description }`],
    ["vault", (name) => `repositoryOwner(login: "acme") { repository(name: "${name}") { description } }`],
  ];
  // These belong to the organization, not to the repository, so REST's answer says who may see them.
  const guarded = [
    [
      "/orgs/acme/teams/hidden",
      'organization(login: "acme") { team(slug: "hidden") { description members { totalCount } } }',
    ],
    ["/orgs/acme/rulesets", 'organization(login: "acme") { rulesets { nodes { name } } }'],
    ["/repos/acme/vault/rulesets", 'repository(owner: "acme", name: "vault") { rulesets { nodes { name } } }'],
  ];
  const fields = [...byName.map(([name, field]) => field(name)), ...guarded.map(([, field]) => field)];
  for (const field of fields) expect((await ask({ token: "ada" }, field)).text).toContain(marker);

  for (const [who, credentials] of Object.entries(outsiders)) {
    const caller = await credentials(world);
    for (const [name, field] of byName) {
      const [hidden, absent] = [await ask(caller, field(name)), await ask(caller, field("other"))];
      expect([hidden.status, hidden.text.replace(name, "other")], who).toEqual([absent.status, absent.text]);
      expect(hidden.status === 401 || hidden.body.errors[0].type === "NOT_FOUND", who).toBe(true);
    }
    for (const [path, field] of guarded) {
      const { status } = await world.request(`GET ${path}`, caller);
      const answer = await ask(caller, field);
      expect(answer.text.includes(marker), `${path} for ${who}`).toBe(status === 200);
      if (answer.status === 200)
        expect(answer.body.errors?.[0].type, who).toBe({ 403: "FORBIDDEN", 404: "NOT_FOUND" }[status]);
    }
  }
});

test("a team member sees the marker too", async () => {
  const world = await fullWorld();
  for (const path of ["/repos/acme/vault", "/orgs/acme/repos", "/user/repos"]) {
    expect((await world.request(`GET ${path}`, { token: "bo" })).text).toContain(marker);
  }
});
