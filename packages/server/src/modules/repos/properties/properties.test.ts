import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { download, exported } from "../../../test-support/archives.ts";
import { listening } from "../../../test-support/listening.ts";
import { outcome } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

const schema = "/orgs/acme/properties/schema";
const orgValues = "/orgs/acme/properties/values";
const tier = {
  value_type: "single_select",
  allowed_values: ["gold", "bronze"],
  required: true,
  default_value: "bronze",
};
const definitions = [
  { property_name: "tier", ...tier },
  { property_name: "contact", value_type: "string", values_editable_by: "org_and_repo_actors" },
  { property_name: "regions", value_type: "multi_select", allowed_values: ["EU", "US", "50%"] },
  { property_name: "audited", value_type: "true_false" },
  { property_name: "runbook", value_type: "url" },
];
const named = (values) => Object.entries(values).map(([property_name, value]) => ({ property_name, value }));

async function start() {
  const world = await startWorld();
  await world.must(`PATCH ${schema}`, { body: { properties: definitions } });
  const send = (line, body?, token = "ada") => outcome(world.request(line, { token, body }));
  return {
    world,
    send,
    set: (repo, values, token?) => send(`PATCH /repos/${repo}/properties/values`, { properties: named(values) }, token),
    valuesOf: async (repo) => (await world.must(`GET /repos/${repo}`)).custom_properties,
  };
}

test("a definition is checked, replaced whole, and takes no value from a repository", async () => {
  const { world, send, set, valuesOf } = await start();
  // As Terraform sends it.
  const blank = { property_name: "contact", value_type: "string", required: false, default_value: "", description: "" };
  expect(await world.must(`PUT ${schema}/contact`, { body: blank })).toMatchObject({
    ...blank,
    default_value: null,
    allowed_values: null,
    values_editable_by: "org_actors",
  });
  await set("acme/vault", { tier: "gold", contact: "bo" });
  for (const [name, body, cause] of [
    ["a%20b", { value_type: "string" }, "A name has"],
    ["new", { value_type: "string", required: true }, "needs a default"],
    ["new", { value_type: "string", allowed_values: ["a"] }, "has no allowed_values"],
    ["new", { value_type: "single_select" }, "needs allowed_values"],
    ["new", { ...tier, allowed_values: ["bronze", "Bronze"] }, "twice"],
    ["new", { ...tier, allowed_values: ["bronze", "a\nb"] }, "printable"],
    ["new", { ...tier, default_value: "tin" }, "none of gold, bronze"],
    ["new", { ...tier, value_type: "multi_select" }, "is a list"],
    ["TIER", { ...tier, allowed_values: ["bronze"] }, 'still has the value "gold"'],
    ["contact", { value_type: "url" }, "cannot change"],
  ])
    expect(await send(`PUT ${schema}/${name}`, body)).toContain(cause);
  const many = Array.from({ length: 96 }, (_, index) => ({ property_name: `p${index}`, value_type: "string" }));
  expect(await send(`PATCH ${schema}`, { properties: many })).toContain("at most 100");
  expect(await world.must(`GET ${schema}`)).toHaveLength(5);

  await send(`DELETE ${schema}/Contact`);
  await send(`PUT ${schema}/contact`, blank);
  expect(await valuesOf("acme/vault")).toEqual({ tier: "gold" });
});

test("values of every type, and who may set them", async () => {
  const { world, send, set, valuesOf } = await start();
  const all = {
    audited: "true",
    contact: "Bo",
    regions: ["EU", "US"],
    runbook: "https://wiki.example/a",
    tier: "gold",
  };
  expect(await set("acme/widgets", { ...all, tier: "GOLD", regions: ["eu", "US", "EU"] })).toBe("ok");
  for (const [values, cause] of [
    [{ audited: "yes" }, "none of true, false"],
    [{ contact: ["a"] }, "Only a multi_select"],
    [{ contact: "x".repeat(76) }, "at most 75"],
    [{ runbook: "javascript:alert(1)" }, "not an http"],
    [{ contact: "dee", other: "a" }, 'no custom property "other"'],
    [{ contact: "a", CONTACT: "b" }, "twice"],
  ])
    expect(await set("acme/widgets", values)).toContain(cause);
  const bulk = { repository_names: ["widgets", "nothing"], properties: named({ contact: "dee" }) };
  expect(await send(`PATCH ${orgValues}`, bulk)).toContain('no repository "nothing"');
  expect((await world.request("GET /repos/acme/widgets/properties/values")).body).toEqual(named(all));
  await set("acme/widgets", { tier: null, contact: "", regions: [], runbook: null });
  expect(await valuesOf("acme/widgets")).toEqual({ audited: "true", tier: "bronze" });

  const create = (custom_properties) => send("POST /orgs/acme/repos", { name: "gears", custom_properties }, "bo");
  expect(await create({ tier: "gold" })).toContain('Only the organization can set "tier"');
  expect(await create({ contact: "bo" })).toBe("ok");
  expect(await valuesOf("acme/gears")).toEqual({ contact: "bo", tier: "bronze" });
  const narrow = await world.issue({ kind: "classic", user: "ada", scopes: ["repo"] });
  for (const token of ["bo", narrow]) {
    expect(await set("acme/gears", { tier: null }, token)).toContain("Only the organization");
    expect(await set("acme/gears", { contact: "dee" }, token)).toBe("ok");
  }

  await world.must("POST /repos/acme/gears/transfer", { body: { new_owner: "ada" } });
  expect(await valuesOf("ada/gears")).toBeUndefined();
  expect(await set("ada/gears", { contact: "ada" })).toContain("no custom property");
  await world.must("POST /repos/ada/gears/transfer", { body: { new_owner: "acme" } });
  expect(await valuesOf("acme/gears")).toEqual({ tier: "bronze" });
});

test("searches find values and defaults, among what the caller may see", async () => {
  const { world, send, set } = await start();
  await send(`PATCH ${orgValues}`, { repository_names: ["widgets", "vault"], properties: named({ tier: "gold" }) });
  await set("acme/gadgets", { regions: ["US", "50%"], contact: "Bo Example" });
  const search = async (q, token = "ada") =>
    (await world.must(`GET /search/repositories?${new URLSearchParams({ q: `${q} sort:name-asc` })}`, { token })).items
      .map(({ name }) => name)
      .join();
  for (const [q, names] of Object.entries({
    "props.Tier:GOLD": "vault,widgets",
    "props.tier:bronze": "gadgets",
    "org:acme -props.tier:gold": "gadgets",
    'props.regions:eu,50% props.contact:"bo example"': "gadgets",
    "props.regions:5%,U": "",
    "has:props.regions": "gadgets",
    "org:acme no:props.regions": "vault,widgets",
    "props.unknown:a": "",
  }))
    expect(await search(q), q).toBe(names);
  expect(await search("props.tier:gold", "dee")).toBe("widgets");
  expect(await world.must(`GET ${orgValues}?repository_query=props.tier:gold`, { token: "dee" })).toEqual([
    {
      repository_id: 1,
      repository_name: "widgets",
      repository_full_name: "acme/widgets",
      properties: named({ tier: "gold" }),
    },
  ]);
  expect(await world.must(`GET ${orgValues}?repository_query=user:bo`)).toEqual([]);
  expect(await send(`GET ${orgValues}?repository_query=has:tier`)).toContain("as in props.tier");
});

test("webhooks tell of definitions and of the values that changed", async () => {
  const { hear, send } = await listening();
  await send(`PUT ${schema}/tier`, tier);
  await send(`PUT ${schema}/tier`, tier);
  const definition = await send(`PUT ${schema}/tier`, { ...tier, description: "Its rank" });
  const [, updated] = await hear("custom_property.created", "custom_property.updated");
  expect(updated.definition).toEqual(definition);

  await send("POST /orgs/acme/repos", { name: "gears", custom_properties: { tier: "gold" } });
  await send(`PATCH ${orgValues}`, { repository_names: ["gears", "widgets"], properties: named({ tier: "gold" }) });
  await send(`DELETE ${schema}/tier`);
  const [created, values] = await hear(
    "repository.created",
    "custom_property_values.updated",
    "custom_property.deleted",
  );
  expect(created.repository.custom_properties).toEqual({ tier: "gold" });
  expect(values).toMatchObject({
    repository: { name: "widgets", custom_properties: { tier: "gold" } },
    old_property_values: named({ tier: "bronze" }),
    new_property_values: named({ tier: "gold" }),
  });
});

test("a seed sets them, and an export carries them", async () => {
  const people = { users: [{ login: "ada" }], tokens: [{ token: "ada", user: "ada", scopes: ["repo", "admin:org"] }] };
  const acme = { login: "acme", owners: ["ada"] };
  const repositories = [{ full_name: "acme/app", custom_properties: { audited: true, regions: "EU" } }];
  const source = await startWorld({
    seed: { ...people, organizations: [{ ...acme, custom_properties: definitions }], repositories },
  });
  const archive = await download(source, await exported(source, { repositories: ["app"] }));
  const target = await startWorld({ seed: people });
  await importArchive(target.forgeline.services.store, Readable.from([archive]));
  expect(await target.must(`GET ${schema}`)).toEqual(await source.must(`GET ${schema}`));
  expect((await target.must("GET /repos/acme/app")).custom_properties).toEqual({
    audited: "true",
    regions: ["EU"],
    tier: "bronze",
  });

  const other = await startWorld({
    seed: { ...people, organizations: [{ ...acme, custom_properties: [definitions[3]] }] },
  });
  const report = await importArchive(other.forgeline.services.store, Readable.from([archive]));
  expect(JSON.stringify(report)).toContain('"what":"Values of custom properties","count":1,"names":["regions"]');
  expect((await other.must("GET /repos/acme/app")).custom_properties).toEqual({ audited: "true" });
});
