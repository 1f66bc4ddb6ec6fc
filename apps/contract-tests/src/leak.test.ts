import { contractOf } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { exampleRequest, namesRepo } from "./example-request.ts";
import { fullWorld, marker } from "./fixture.ts";
import { openToSomeOutsiders, withoutMarker } from "./leak-exemptions.ts";
import { markedRecords } from "./leak-marked-records.ts";
import { outsiders, secret } from "./outsiders.ts";

const { operations } = contractOf("service");

/** `npm run test:slow` and `npm run check` try every outsider. The other runs give their sample of operations every third one. */
function outsidersFor(id) {
  const all = Object.entries(outsiders);
  if (process.env.EVERY_TOKEN_KIND || withoutMarker[openToSomeOutsiders].includes(id)) return all;
  const place = [...operations.keys()].indexOf(id);
  return all.filter((_, index) => index % 3 === place % 3);
}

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

// What a read shows is decided in its own SQL, so each is tried on PostgreSQL too. A write is refused by shared code.
const isSampled = ({ method }, place) => (process.env.TEST_DATABASE_URL ? method === "get" : place % 5 === 0);
const tried = [...operations.values()]
  .filter((operation, place) => process.env.EVERY_TOKEN_KIND || isSampled(operation, place))
  .map((operation) => [operation.id, operation]);

const accept =
  "application/vnd.service.star+json, application/vnd.service.text-match+json, application/vnd.service.full+json";
// The marker is also the name of an emoji.
const emoji = /"tangerine":"[^"]+\/1f34a\.svg"/;
const whole = ({ headers, text }) => `${JSON.stringify([...headers])} ${text.replace(emoji, "")}`;

test.each(tried)("%s shows an outsider nothing private", async (id, operation) => {
  let someSucceeded = false;
  for (const aim of aimsAt(operation)) {
    const world = await fullWorld();
    const { line, body } = await requestFor(world, operation, aim);
    const callers = await Promise.all(
      outsidersFor(id).map(async ([name, credentials]) => [name, await credentials(world)]),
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
test.each(tried)("%s shows an insider the marker, or is listed with a reason", async (id, operation) => {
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

test("a team member sees the marker too", async () => {
  const world = await fullWorld();
  for (const path of ["/repos/acme/vault", "/orgs/acme/repos", "/user/repos"]) {
    expect((await world.request(`GET ${path}`, { token: "bo" })).text).toContain(marker);
  }
});
