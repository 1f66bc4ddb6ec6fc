import { pathIn, routes } from "@forgeline/contract";
import { describe, expect, test } from "vitest";
import { configure, reposWith, statusesIn } from "../../../test-support/code-security.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const only = (id) => ({ scope: "selected", selected_repository_ids: [id] });
const set = (world, feature, status, more = {}) =>
  world.request(`PATCH ${widgets}`, {
    token: "ada",
    body: { security_and_analysis: { [feature]: { status } }, ...more },
  });

describe("a repository's security_and_analysis", () => {
  test("shows to its administrators only", async () => {
    const world = await startWorld();

    for (const token of ["ada", "bo", "cy", undefined, "ada"]) {
      for (const path of [widgets, "/orgs/acme/repos"]) {
        const { text } = await world.request(`GET ${path}`, { token });
        expect(text.includes("security_and_analysis"), `${token} ${path}`).toBe(token === "ada");
      }
    }
  });

  test("changes one feature at a time", async () => {
    const world = await startWorld();
    await set(world, "secret_scanning", "enabled");
    await set(world, "advanced_security", "enabled");

    const { security_and_analysis } = await world.must(`PATCH ${widgets}`, { body: { security_and_analysis: null } });

    expect(security_and_analysis).toMatchObject({
      secret_scanning: { status: "enabled" },
      advanced_security: { status: "enabled" },
      secret_scanning_push_protection: { status: "disabled" },
    });
    expect((await set(world, "secret_scanning", "on")).status).toBe(422);
  });

  test("cannot go against an enforced configuration, but may repeat it or fill its gaps", async () => {
    const world = await startWorld();
    const path = await configure(world, { secret_scanning_push_protection: "not_set" }, only(1));

    const { body } = await set(world, "secret_scanning", "disabled", { name: "renamed" });

    expect(body.errors).toMatchObject([{ field: "security_and_analysis.secret_scanning" }]);
    expect((await set(world, "advanced_security", "enabled")).status).toBe(422);
    expect((await set(world, "secret_scanning", "enabled")).status).toBe(200);
    await set(world, "secret_scanning_push_protection", "enabled");
    expect(await reposWith(world, "secret_scanning_push_protection")).toEqual(["widgets"]);
    expect(await statusesIn(world, path)).toEqual({ widgets: "enforced" });
  });

  test("leaves an unenforced configuration by going against it", async () => {
    const world = await startWorld();
    const path = await configure(world, { enforcement: "unenforced" }, { scope: "public" });

    await set(world, "secret_scanning", "disabled");
    await world.must(`PATCH ${path}`, { body: { enforcement: "enforced" } });

    expect(await reposWith(world)).toEqual(["gadgets"]);
    expect(await statusesIn(world, path, "?status=removed,failed")).toEqual({ widgets: "removed" });
    expect(await statusesIn(world, path, "?status=enforced")).toEqual({ gadgets: "enforced" });
    expect(await statusesIn(world, path, "?status=attached")).toEqual({});
    await world.must(`POST ${path}/attach`, { body: { scope: "all_without_configurations" } });
    expect(await statusesIn(world, path, "?status=removed")).toEqual({});
    expect(await reposWith(world)).toEqual(["gadgets", "vault", "widgets"]);
  });
});

describe("switching a feature everywhere", () => {
  test("passes over enforced and archived repositories, and overrides an unenforced configuration", async () => {
    const world = await startWorld();
    await world.must("POST /orgs/acme/repos", { body: { name: "plain" } });
    await world.must("POST /orgs/acme/secret_scanning/enable_all");
    await configure(world, {}, only(1));
    const loose = await configure(world, { name: "Loose", enforcement: "unenforced" }, only(2));
    await world.must("PATCH /repos/acme/gadgets", { body: { archived: true } });

    await world.must("POST /orgs/acme/secret_scanning/disable_all");

    expect(await reposWith(world)).toEqual(["gadgets", "widgets"]);
    expect(await statusesIn(world, loose)).toEqual({ vault: "removed" });
  });

  test("reaches a repository whose configuration does not set the feature", async () => {
    const world = await startWorld();
    const path = await configure(world, { secret_scanning: "not_set" }, only(1));

    await world.must("POST /orgs/acme/secret_scanning/enable_all");

    expect(await reposWith(world)).toEqual(["gadgets", "vault", "widgets"]);
    expect(await statusesIn(world, path)).toEqual({ widgets: "enforced" });
  });

  describe.each([
    ["service", "dependency_bot"],
    ["github", "dependabot"],
  ] as const)("in the %s dialect", (dialect, bot) => {
    test("takes each product", async () => {
      const world = await startWorld({ dialect });
      const others = ["dependency_graph", "advanced_security", "secret_scanning", "secret_scanning_push_protection"];

      for (const product of [`${bot}_alerts`, `${bot}_security_updates`, ...others]) {
        expect(await reposWith(world, product)).toEqual([]);
        await world.must(`POST /orgs/acme/${product}/enable_all`);
        expect(await reposWith(world, product)).toHaveLength(3);
      }
      await world.must("POST /orgs/acme/code_scanning_default_setup/enable_all");
      expect(await reposWith(world, "code_scanning_default_setup")).toEqual([]);
    });

    test("shadows no other route", async () => {
      const world = await startWorld({ dialect });
      const post = (path, body?, token?) => world.request(`POST ${path}`, { token, body });

      for (const route of Object.values(routes)) {
        const path = pathIn(dialect, route);
        if (route.method !== "post" || !/^\/orgs\/\{org\}(\/[\w-]+){2}$/.test(path)) continue;
        expect((await post(path.replace("{org}", "acme"))).status, path).toBe(401);
      }
      expect((await post("/orgs/acme/code-security/configurations", { name: "Baseline" }, "ada")).status).toBe(201);
      const plain = await post("/nowhere");
      for (const pair of ["secret_scanning/enable_some", "nothing/enable_all", "constructor/enable_all", "a/b"]) {
        for (const token of ["ada", "bo", undefined]) {
          expect(await post(`/orgs/acme/${pair}`, undefined, token)).toMatchObject({ status: 404, text: plain.text });
        }
      }
    });
  });
});
