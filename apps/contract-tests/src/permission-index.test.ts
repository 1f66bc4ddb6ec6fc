import { contractOf } from "@forgeline/server/test-support";
import { describe, expect, test } from "vitest";
import { tokenWith } from "./callers.ts";
import { exampleRequest } from "./example-request.ts";
import { fromFixtures, fullWorld } from "./fixture.ts";
import { permissionIndex } from "./permission-index.ts";

const { document, operations } = contractOf("service");
const alsoNeeds = fromFixtures("alsoNeeds");
const byShape = new Map(
  [...operations.values()].map((one) => [`${one.method.toUpperCase()} ${one.path.replace(/\{\w+\}/g, "*")}`, one]),
);

function expand(entry) {
  const choices = /[^ /]+\|[^ /]+/.exec(entry)?.[0];
  if (!choices) return [entry.replace("~", "/orgs/*")];
  return choices.split("|").flatMap((choice) => expand(entry.replace(choices, choice)));
}

async function send(operation, permissions) {
  const world = await fullWorld();
  const token = await tokenWith(world, operation, "fine-grained", "widgets", { permissions });
  const { line, body } = await exampleRequest(world, operation, { kind: "fine-grained" });
  const answer = await world.request(line, { body, token });
  return { ...answer, withoutToken: () => world.request(line, { body }) };
}

describe.each(permissionIndex)("$permission ($level)", ({ permission, level, or, with: besides, entries }) => {
  const others = Object.keys(document["x-permissions"]).filter((name) => name !== permission && name !== or);
  const everyOther = Object.fromEntries(others.map((name) => [name, "write"]));
  const tooLittle =
    level === "read"
      ? [everyOther]
      : [everyOther, { ...everyOther, [permission]: level === "admin" ? "write" : "read" }];

  test.each(entries.flatMap(expand))("%s", async (shape) => {
    const operation = byShape.get(shape);
    expect(operation, "the contract has it").toBeDefined();
    const opened = await send(operation, { [permission]: level, ...besides, ...alsoNeeds[operation.id] });
    expect(opened.status, opened.text).toBeLessThan(400);

    for (const permissions of tooLittle) {
      const { status, text, withoutToken } = await send(operation, permissions);
      // On a public route, such a token sees only what an anonymous caller sees.
      if (operation.node["x-access"].public) expect({ status, text }).toMatchObject(pick(await withoutToken()));
      else expect(status, text).toBe(403);
    }
    if (besides) expect((await send(operation, { [permission]: level })).status).toBe(403);
  });
});

const pick = ({ status, text }) => ({ status, text });
