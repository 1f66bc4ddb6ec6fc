import { graphql, nodeId, parseNodeId, World } from "@forgeline/server/test-support";
import { getNamedType } from "graphql";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fullSettings, marker } from "../fixture.ts";
import { everyPermissionAt, outsiders, secret } from "../outsiders.ts";
import { type Crawl, crawlRepo, crawlShared, objectsIn, sharedTypes } from "./crawl.ts";
import { inputFor } from "./mutation-inputs.ts";
import { opened } from "./permissions.ts";
import { type Guarded, graphqlSnapshot } from "./records.ts";
import { fieldsOf, isEvent, nodeTypes, queryFor, rootQueries, schema, typeGroups } from "./selections.ts";

let world: World;
let widgets: Crawl;
let vault: Crawl;
let shared: Crawl;
let privateIds: Set<string>;
let guarded: Guarded[];
let reader: string;
const callers = [];

const tokenFor = (permissions) =>
  world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions });

beforeAll(async () => {
  const prepared = await graphqlSnapshot();
  world = await World.open({ snapshot: prepared.snapshot, settings: fullSettings });
  guarded = prepared.guarded;
  [widgets, vault] = [await crawlRepo(world, "widgets"), await crawlRepo(world, "vault")];
  shared = await crawlShared(world, widgets.answers);
  privateIds = new Set([...vault.records.values()].flat());
  reader = await tokenFor(everyPermissionAt("read"));
  // Its first use is recorded, which would count as a write.
  await graphql(world, "{ __typename }", { token: reader });
  for (const [name, credentials] of Object.entries(outsiders)) {
    const caller = { token: undefined, ...(await credentials(world)) };
    // The endpoint refuses some before it reads the query.
    if (!(await graphql(world, "{ __typename }", caller)).data) continue;
    const withheld = [];
    for (const record of guarded)
      if ((await world.request(`GET ${record.path}`, caller)).status !== 200) withheld.push(record);
    callers.push([name, caller, withheld]);
  }
  await world.mark();
});

afterAll(() => world.close());

/** An id of the same form that names nothing. */
function absent(id) {
  const { prefix, ids } = parseNodeId(id);
  return nodeId(prefix, 9999, ...ids.slice(1));
}

async function askAsOutsiders(query, variables = {}) {
  const answers = [];
  for (const [who, caller, withheld] of callers) {
    const { data, errors = [] } = await graphql(world, query, { ...caller, variables });
    expect(data, `${who}: ${JSON.stringify(errors[0])}`).toBeDefined();
    // An error may repeat the name that was asked for.
    const told = errors.filter(({ message }) => !/^Could not resolve to a Repository with the name/.test(message));
    const forbidden = new RegExp([secret.source, ...withheld.map(({ word }) => word)].join("|"), "i");
    const around = new RegExp(`.{0,200}(${forbidden.source})`, "i");
    const text = JSON.stringify([data, told]);
    expect(forbidden.test(text) && text.match(around)[0], who).toBe(false);
    const isHidden = ({ id }) => privateIds.has(id) || withheld.some((record) => record.id === id);
    expect(objectsIn(data).filter(isHidden), who).toEqual([]);
    answers.push(data ?? {});
  }
  return answers;
}

const openIds = (name) => (sharedTypes.includes(name) ? shared : widgets).records.get(name);

/** One `node` for each id, under the name of its type. */
const nodeQuery = (ids) =>
  `{ ${ids.map(([type, id], index) => `${type}${index}: node(id: "${id}") { __typename id }`)} }`;
const privateRecords = () => [...vault.records].flatMap(([type, ids]) => ids.map((id) => [type, id]));

test("the owner is shown the marker, and most outsiders get as far as a query", async () => {
  expect(JSON.stringify(vault.answers)).toContain(marker);
  // A public issue's timeline and the organization both lead the owner into the vault.
  for (const { answers } of [widgets, shared])
    expect(objectsIn(answers).some(({ id }) => privateIds.has(id))).toBe(true);
  for (const record of guarded) {
    const answer = await graphql(world, queryFor(typeGroups.get(record.type)), {
      variables: { [record.type]: [record.id] },
    });
    expect(JSON.stringify(answer)).toContain(record.word);
    expect(callers.filter(([, , withheld]) => withheld.includes(record)).length, record.path).toBeGreaterThan(4);
  }
  expect(callers.length).toBeGreaterThan(8);
});

test("no field of the root shows an outsider anything private", async () => {
  for (const query of rootQueries()) {
    const answers = await askAsOutsiders(query);
    // A search repeats its words in no answer, but must not count what is private.
    for (const { issueCount, repositoryCount } of query.includes(marker) ? answers.flatMap(Object.values) : [])
      expect(issueCount + repositoryCount, query).toBe(0);
  }
});

test.each(nodeTypes.map(({ name }) => name))("%s is found by its id", async (name) => {
  for (const [id] of sharedTypes.includes(name) ? [openIds(name)] : [openIds(name), vault.records.get(name)]) {
    expect(id, `No field leads to a ${name}. Add one to a fixture, or in graphql/records.ts`).toBeDefined();
    expect(await graphql(world, nodeQuery([["node", id]]))).toEqual({ data: { node0: { __typename: name, id } } });
  }
});

test.each([...typeGroups])("no field of %s shows an outsider anything private", async (_, types) => {
  const idsOf = (name) => [...openIds(name), ...guarded.flatMap(({ type, id }) => (type === name ? id : []))];
  await askAsOutsiders(queryFor(types), Object.fromEntries(types.map(({ name }) => [name, idsOf(name)])));
});

test("a private record of any type is the same to an outsider as an absent one", async () => {
  const ask = async (caller, ids) => {
    const { data, errors } = await graphql(world, nodeQuery(ids), caller);
    const told = errors.map(({ type, path, message }) => `${path} ${type} ${message.replace(/'[^']+'/, "ID")}`);
    return { data, told: told.sort() };
  };
  const ids = privateRecords();
  const others = ids.map(([type, id]) => [type, absent(id)]);
  for (const [who, caller] of callers) expect(await ask(caller, ids), who).toEqual(await ask(caller, others));
});

test("a private repository's name is the same to an outsider as an unused one", async () => {
  const query = `query ($name: String!) {
    repository(owner: "acme", name: $name) { id }
    repositoryOwner(login: "acme") { repository(name: $name) { id } }
  }`;
  for (const [who, caller] of callers) {
    const ask = async (name) =>
      JSON.stringify(await graphql(world, query, { ...caller, variables: { name } })).replaceAll(name, "NAME");
    expect(await ask("vault"), who).toBe(await ask("unused"));
  }
});

test("an outsider finds a guarded record exactly if REST shows it", async () => {
  const query = nodeQuery(guarded.map(({ type, id }) => [type, id]));
  for (const [who, caller, withheld] of callers) {
    const found = objectsIn((await graphql(world, query, caller)).data).map(({ id }) => id);
    expect(found, who).toEqual(guarded.filter((record) => !withheld.includes(record)).map(({ id }) => id));
  }
});

async function foundWith(token) {
  const fields = privateRecords().map(
    ([, id], index) =>
      `n${index}: node(id: "${id}") { __typename id ... on Reaction { reactable { on: __typename } } }`,
  );
  return objectsIn((await graphql(world, `{ ${fields} }`, { token })).data);
}

test.each(Object.entries(opened))("the permission %s opens only its own records", async (permission, types) => {
  const token = await tokenFor({ [permission]: "read" });
  const { answers } = await crawlRepo(world, "vault", token);
  const met = objectsIn(answers).filter(({ id, __typename }) => privateIds.has(id) && __typename !== "Reaction");
  const seen = [...met, ...(await foundWith(token))].map(({ __typename: type, reactable }) =>
    reactable ? `${type} to ${reactable.on}` : isEvent(type) ? "events" : type,
  );
  expect(new Set(seen)).toEqual(new Set([...opened.metadata, ...types]));
  if (permission !== "metadata") return;
  expect(JSON.stringify(answers), "a commit's id").not.toMatch(/\b[\da-f]{40}\b/);
});

test("Issues and Pull requests open none of each other's comments, reactions and events", async () => {
  const ofIssues = (await foundWith(await tokenFor({ issues: "read" }))).map(({ id }) => id);
  const ofBoth = (await foundWith(await tokenFor({ pull_requests: "read" }))).filter(({ id }) => ofIssues.includes(id));
  const types = new Set(ofBoth.map(({ __typename }) => __typename));
  expect([...types].filter((type) => !opened.metadata.includes(type)).sort()).toEqual(["Label", "Milestone"]);
});

test.each(fieldsOf(schema.getMutationType()).map((field) => [field.name, field]))(
  "%s changes nothing for an outsider or a reader, and hides what is private",
  async (name, field) => {
    await world.rewind();
    const { input, ids } = inputFor(
      field,
      new Map(
        [...shared.records]
          .filter(([, found]) => found.length > 0)
          .concat([...vault.records].filter(([, found]) => found.length > 0)),
      ),
    );
    const inputType = getNamedType(field.args[0].type);
    const query = `mutation ($input: ${inputType}!) { ${name}(input: $input) { clientMutationId } }`;
    const send = async (caller, sent = input) =>
      (await graphql(world, query, { ...caller, variables: { input: sent } })).errors?.[0];
    const hidden = ids.filter((id) => privateIds.has(id));
    const elsewhere = JSON.parse(hidden.reduce((text, id) => text.replace(id, absent(id)), JSON.stringify(input)));
    const before = await world.forgeline.services.store.version();

    expect(await send({ token: reader }), "a token that only reads").toMatchObject({ type: "FORBIDDEN" });
    for (const [who, caller] of hidden.length > 0 ? callers : []) {
      const [refusal, missing] = [await send(caller), await send(caller, elsewhere)];
      expect(refusal?.type, who).toBe("NOT_FOUND");
      expect(refusal.message.replace(hidden[0], absent(hidden[0])), who).toBe(missing.message);
    }
    expect(await world.forgeline.services.store.version(), "a refused mutation wrote").toBe(before);
  },
);
