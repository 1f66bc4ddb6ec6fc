// Makes on purpose each mistake that the build promises to catch.
import { contractOf, startWorld } from "@forgeline/server/test-support";
import { describe, expect, test } from "vitest";
import { ScratchCheckout } from "./scratch-checkout.ts";

const features = "packages/server/src/features";

test("the type check names a missing handler, a wrong type and an undeclared status", async () => {
  const checkout = new ScratchCheckout();
  checkout.replace(`${features}/users/handlers.ts`, /export const getUserById.*/, "");
  const wrongType = checkout.replace(
    `${features}/meta/handlers.ts`,
    /export const getServerInfo(.*)\n {2}status: 200,\n {2}body: \{.*\}/,
    "export const getServerInfo$1\n  status: 200,\n  body: { installed_version: 3 }",
  );
  const wrongStatus = checkout.replace(
    `${features}/meta/handlers.ts`,
    "status: 200, body: apiVersions",
    "status: 201, body: apiVersions",
  );

  const { ok, output } = await checkout.run("tsc");

  expect(ok).toBe(false);
  expect(output).toMatch(/src\/handlers\.ts.*getUserById has no handler/);
  expect(output).toMatch(new RegExp(`meta/handlers.ts\\((${wrongType}|${wrongType + 2}),`));
  expect(output).toContain(`meta/handlers.ts(${wrongStatus},`);
});

test("the type check names a handler without an operation", async () => {
  const checkout = new ScratchCheckout();
  checkout.replace(`${features}/meta/handlers.ts`, /$/, "export const getWeather = getRoot;\n");

  expect((await checkout.run("tsc")).output).toMatch(/getWeather has no operation in the contract/);
});

test("the linter refuses an import that points up or sideways", async () => {
  const checkout = new ScratchCheckout();
  const imports = {
    "platform/clock.ts": "../domain/db.ts",
    "domain/access/sight.ts": "../../http/view.ts",
    "http/view.ts": "../features/users/store.ts",
    "features/users/store.ts": "../meta/root.ts",
    "features/meta/root.ts": "../../features/users/store.ts",
  };
  for (const [file, target] of Object.entries(imports))
    checkout.replace(`packages/server/src/${file}`, /^/, `export * from "${target}";\n`);

  const { output } = await checkout.run("biome", "lint", "--vcs-enabled=false", "packages/server/src");

  for (const file of Object.keys(imports))
    expect(output).toMatch(new RegExp(`${file}:1:\\d+ lint/style/noRestrictedImports`));
});

describe("generation gives the file and line of", () => {
  test("each mistake that the contract's linter knows", async () => {
    const checkout = new ScratchCheckout();
    const access = checkout.replace("spec/users/paths.yaml", "    x-access: { tokens: users, role: none }\n", "");
    const example = checkout.replace("spec/meta/paths.yaml", "installed_version: 3.19.0", "installed_version: 3");
    const object = checkout.replace(
      "spec/repositories/schemas.yaml",
      "temp_clone_token: { type: string",
      "temp_clone_token: { type: [string, object]",
    );
    checkout.replace("spec/users/schemas.yaml", "maxLength: 160", 'maxLength: 160, default: ""');

    const { ok, output } = await checkout.command("generate");

    expect(ok).toBe(false);
    expect(output).toMatch(new RegExp(`spec/users/paths.yaml:[1-${access}]:.*\\s+Every operation needs \`x-access\``));
    expect(output).toMatch(new RegExp(`spec/meta/paths.yaml:${example}:.*\\s+Example value must conform`));
    expect(output).toMatch(new RegExp(`spec/repositories/schemas.yaml:${object}:.*\\s+An object needs \`properties\``));
    expect(output).toMatch(/spec\/users\/paths.yaml:\d+:.*\s+A `default` in a PATCH body/);
  });

  test.each([
    [
      "an access rule that would let in any token",
      "scopes: [user], ",
      "",
      /^spec\/users\/paths.yaml:\d+: updateOwnProfile: x-access: without `scopes`/,
    ],
    [
      "a path that the root document lacks",
      "/users:",
      "/people:",
      /^spec\/users\/paths.yaml:\d+: \/people is not in spec\/openapi.yaml/,
    ],
  ])("%s", async (_, from, to, message) => {
    const checkout = new ScratchCheckout();
    checkout.replace("spec/users/paths.yaml", from, to);

    expect(await checkout.command("generate")).toEqual({ ok: false, output: expect.stringMatching(message) });
  });
});

test("an answer that drops a field, adds one or has an undeclared status breaks the contract", async () => {
  const { body, headers } = await (await startWorld()).request("GET /repos/acme/widgets");
  const faultIn = (changed, status = 200) =>
    contractOf("service").faultIn({
      operationId: "getRepo",
      method: "GET",
      status,
      headers,
      text: JSON.stringify(changed),
    });

  expect(faultIn(body)).toBeUndefined();
  expect(faultIn({ ...body, full_name: undefined })).toContain("must have required property 'full_name'");
  expect(faultIn({ ...body, owner: { ...body.owner, login_key: "acme" } })).toMatch(
    /body\/owner must NOT have additional.*login_key/,
  );
  expect(faultIn(body, 201)).toBe("the status 201 is not declared");
});
