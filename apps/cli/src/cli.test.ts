import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@forgeline/server/test-support";
import { describe, expect, test } from "vitest";
import { acmeSeed, forgeline, serve } from "./test-support.ts";

const printedToken = ({ output }) => /ghp_\w+/.exec(output.stdout)?.[0];

function fileWith(text) {
  const file = join(scratchFolder(), "input.yaml");
  writeFileSync(file, text);
  return file;
}

describe("serve", () => {
  test("gives an empty store an administrator, whose token is printed once", async () => {
    const data = scratchFolder();
    const first = await serve(["--data", data]);
    const token = printedToken(first);
    const body = JSON.stringify({ login: "org", admin: "admin" });

    expect(await first.status("/admin/organizations", token, { method: "POST", body })).toBe(201);
    expect(await first.stop("SIGTERM")).toBe(0);
    const second = await serve(["--data", data, "--seed", acmeSeed]);

    expect(second.output.stdout).toBe(`forgeline listening on ${second.url}\n`);
    expect([await second.status("/orgs/org", token), await second.status("/orgs/acme", token)]).toEqual([200, 404]);
    expect(second.output.stderr).toContain("was skipped");
  });

  test("--demo prints a request that works at each start, with a token of its own", async () => {
    const data = scratchFolder();
    const tokens = [];

    for (let start = 0; start < 2; start++) {
      const server = await serve(["--data", data, "--demo"]);
      const [, token, url] = /curl -H "Authorization: Bearer (\w+)" (\S+)/.exec(server.output.stdout);
      expect(await (await fetch(url, { headers: { Authorization: `Bearer ${token}` } })).json()).toMatchObject({
        login: "ada",
      });
      tokens.push(token);
      await server.stop("SIGINT");
    }

    expect(tokens[0]).not.toBe(tokens[1]);
  });

  test("takes each flag from its variable, and a flag wins", async () => {
    const data = join(scratchFolder(), "unused");
    const config = fileWith("log_level: debug\nlimits:\n  status: 429\n  primary: { user: 1 }\n");
    const env = {
      FORGELINE_DATA: data,
      FORGELINE_SEED: acmeSeed,
      FORGELINE_DIALECT: "github",
      FORGELINE_CONFIG: config,
      FORGELINE_DEMO: "false",
      FORGELINE_HOST: "",
    };
    const server = await serve(["--memory", "--base-url", "https://forge.example"], env);

    const user = await (await fetch(`${server.url}/user`, { headers: { Authorization: "token bo-classic" } })).json();

    expect(user).toMatchObject({ gravatar_id: "", url: "https://forge.example/users/bo" });
    expect([await server.status("/user", "bo-classic"), existsSync(data)]).toEqual([429, false]);
    await server.stop("SIGTERM");
    expect(server.output.stderr).toContain('"operation":"getOwnProfile"');
    expect(server.output.stderr).not.toContain("bo-classic");
  });

  test("recovers from a bad seed once it is mended", async () => {
    const data = scratchFolder();
    const seed = fileWith("users:\n  - login: ada\nrepositories:\n  - full_name: bo/r\n");

    expect(await forgeline(["serve", "--data", data, "--seed", seed])).toEqual({
      code: 1,
      stdout: "",
      stderr: `${seed}:4: repositories[0].full_name: There is no user or organization "bo".\n`,
    });
    expect(await (await serve(["--data", data, "--seed", acmeSeed])).status("/user", "ada-admin")).toBe(200);
  });

  test("on a port that is in use says so, and still shows the token that it stored", async () => {
    const { port } = new URL((await serve(["--memory"])).url);

    const { code, stdout, stderr } = await forgeline(["serve", "--data", scratchFolder(), "--port", port]);

    expect([code, stdout, stderr]).toEqual([
      1,
      expect.stringContaining("ghp_"),
      expect.stringContaining("the port is in use"),
    ]);
  });

  test.each([
    [["--port", "http"], {}, "Expected a number from 0 to 65535"],
    [["--dialect", "gitlab"], {}, "Allowed choices are service, github"],
    [["--base-url", "forge.example"], {}, "Expected an http or https URL"],
    [["--seed", "absent.yaml"], {}, "absent.yaml: cannot be read: there is no such file"],
    [["--data", "somewhere"], {}, "Choose one of --data and --memory"],
    [[], { FORGELINE_MASTER_KEY: "short" }, "FORGELINE_MASTER_KEY must be 32 bytes in Base64"],
  ])("refuses %j %j", async (args, env, message) => {
    const { code, stderr } = await forgeline(["serve", "--memory", ...args], env);

    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});

describe("token", () => {
  test("is created and revoked beside a running server, with effect on the next request", async () => {
    const data = scratchFolder();
    const server = await serve(["--data", data, "--seed", acmeSeed]);
    const token = (...args) => forgeline(["token", ...args, "--data", data]);
    const grant =
      "--kind fine_grained --user bo --resource-owner acme --repositories vault --permissions contents=read --name probe";

    const value = (await token("create", ...grant.split(" "))).stdout.trim();
    expect(await server.status("/repos/acme/vault", value)).toBe(200);
    const { stdout: listed } = await token("list");
    const [, id] = new RegExp(
      `^(\\d+) +fine-grained +bo +${value.slice(-8)} +- +probe +metadata=read, contents=read$`,
      "m",
    ).exec(listed);
    await token("revoke", id);
    await token("revoke", "bo-classic");

    expect(listed).not.toContain(value);
    expect([await server.status("/repos/acme/vault", value), await server.status("/user", "bo-classic")]).toEqual([
      401, 401,
    ]);
    expect(await token("revoke", id)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("No token has this id"),
    });
    expect((await token("create", "--user", "bo", "--scopes", "repos")).stderr).toContain('Did you mean "repo"?');
  });

  test("does not make a store where there is none", async () => {
    const data = join(scratchFolder(), "absent");

    expect(await forgeline(["token", "list", "--data", data])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("There is no store"),
    });
    expect(existsSync(data)).toBe(false);
  });
});

test("spec prints the contract in either dialect", async () => {
  const pathsOf = async (...args) => Object.keys(JSON.parse((await forgeline(["spec", ...args])).stdout).paths);

  expect(await pathsOf()).toContain("/orgs/{org}/dependency-bot/secrets");
  expect(await pathsOf("--dialect", "github")).toContain("/orgs/{org}/dependabot/secrets");
});
