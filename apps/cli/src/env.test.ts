import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { promisify } from "node:util";
import { localCertificate } from "@forgeline/server";
import { scratchFolder } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { acmeSeed, forgeline, serve } from "./test-support.ts";

const run = async (program, args, env) => (await promisify(execFile)(program, args, { env })).stdout;
const bare = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };

/** The environment of a shell that has evaluated the output. */
async function shellAfter(args, before = {}) {
  const { code, stdout, stderr } = await forgeline(["env", ...args], before);
  expect(code, stderr).toBe(0);
  const script = 'eval "$1" && "$0" -p "JSON.stringify(process.env)"';
  return JSON.parse(await run("sh", ["-c", script, process.execPath, stdout], { ...bare, ...before }));
}

async function profile(env) {
  const script = `const headers = { Authorization: "token " + process.env.FORGELINE_TOKEN };
    fetch(process.env.FORGELINE_URL + "/user", { headers }).then((answer) => answer.text()).then(console.log)`;
  return JSON.parse(await run(process.execPath, ["-e", script], env));
}

const gitCredential = (url, env) => run("sh", ["-c", 'echo "url=$0" | git credential fill', url], env);

test("issues a token, with which Node reaches the server over TLS", async () => {
  const data = scratchFolder();
  const { url } = await serve(["--tls", "--data", data, "--seed", acmeSeed]);

  expect(url).toMatch(/^https:/);
  expect(await profile(await shellAfter(["--data", data]))).toMatchObject({ login: "ada", url: `${url}/users/ada` });
  expect(await profile(await shellAfter(["--data", data, "--user", "bo"]))).toMatchObject({ login: "bo" });
  const unknown = await forgeline(["env", "--data", data, "--user", "nobody"]);
  expect(unknown).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining('"nobody"') });
});

test("with --memory the folder holds no store, and the token is given", async () => {
  const data = scratchFolder();
  await serve(["--tls", "--memory", "--data", data, "--seed", acmeSeed]);

  expect(readdirSync(data).sort()).toEqual(["gh", "server.json", "tls"]);
  expect(await profile(await shellAfter(["--data", data, "--token", "bo-classic"]))).toMatchObject({ login: "bo" });
  expect(await shellAfter(["--data", data], { FORGELINE_TOKEN: "stale" })).not.toHaveProperty("FORGELINE_TOKEN");
  expect(await forgeline(["env", "--data", data, "--user", "bo"])).toMatchObject({ code: 1, stdout: "" });
  expect(await forgeline(["env", "--data", data, "--token", "a\nb"])).toMatchObject({ code: 1, stdout: "" });
});

test("odd text stays text, and git gets the token for this server alone", async () => {
  const data = join(scratchFolder(), "it's $HOME `here`");
  const token = "a'b\"$(c)`d`%s\\n";
  const { url } = await serve(["--tls", "--memory", "--data", data]);
  const env = await shellAfter(["--data", data, "--token", token]);

  expect([env.GH_ENTERPRISE_TOKEN, existsSync(env.GIT_SSL_CAINFO)]).toEqual([token, true]);
  expect(await gitCredential(`${url}/acme/vault.git`, env)).toContain(`password=${token}\n`);
  await expect(gitCredential("https://forge.example/acme/vault.git", env)).rejects.toThrow("could not read Username");
});

test("keeps the shell's roots and git settings, and a second run changes nothing", async () => {
  const data = scratchFolder();
  await serve(["--tls", "--memory", "--data", data]);
  const ownRoots = join(data, "own.pem");
  writeFileSync(ownRoots, "# the shell's own roots\n");
  const git = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "user.name", GIT_CONFIG_VALUE_0: "Bo" };
  const args = ["--data", data, "--token", "any"];
  const env = await shellAfter(args, { ...git, REQUESTS_CA_BUNDLE: ownRoots, GITHUB_TOKEN: "public" });

  const ca = readFileSync(join(data, "tls", "ca.pem"), "utf8");
  expect(readFileSync(env.REQUESTS_CA_BUNDLE, "utf8")).toBe(`# the shell's own roots\n\n${ca}`);
  const system = readFileSync(env.SSL_CERT_FILE, "utf8");
  expect([system.includes(ca), rootCertificates.some((root) => system.includes(root.slice(28, 92)))]).toEqual([
    true,
    true,
  ]);
  expect(await run("git", ["config", "user.name"], env)).toBe("Bo\n");
  expect(env).not.toHaveProperty("GITHUB_TOKEN");
  expect(await shellAfter(args, env)).toEqual(env);
});

test("serves the user's own certificate, and names what is wrong with one", async () => {
  const [data, own] = [scratchFolder(), scratchFolder()];
  const [chain, key] = [join(own, "chain.pem"), join(own, "server.key")];
  writeFileSync(chain, (await localCertificate(own, ["localhost"], Date.now())).cert);
  await serve(["--data", data, "--host", "localhost", "--tls-cert", chain, "--tls-key", key]);

  expect(await profile(await shellAfter(["--data", data]))).toMatchObject({ login: "admin" });
  expect(existsSync(join(data, "tls", "ca.pem"))).toBe(false);
  for (const [flags, cause] of [
    [["--tls-cert", chain], "Give both"],
    [["--tls-cert", key, "--tls-key", key], "not a PEM certificate"],
    [["--tls-cert", chain, "--tls-key", join(own, "ca.key")], "not the key of"],
  ]) {
    const refused = await forgeline(["serve", "--port", "0", "--data", data, ...flags]);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
});

test.each(["SIGTERM", "SIGKILL"])("works without TLS, and says so once %s has ended the server", async (signal) => {
  const data = scratchFolder();
  const server = await serve(["--data", data]);
  expect(await profile(await shellAfter(["--data", data]))).toMatchObject({ login: "admin" });
  await server.stop(signal);

  const refused = await forgeline(["env", "--data", data]);
  expect(refused).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("No server is running") });
});

test("a shell that moves to a server without a port gets its own gh settings back", async () => {
  const [first, second, own] = [scratchFolder(), scratchFolder(), scratchFolder()];
  writeFileSync(join(own, "config.yml"), "editor: ed\nhosts:\n  forge.example:\n    oauth_token: old\n");
  await serve(["--data", first]);
  await serve(["--data", second, "--base-url", "https://forge.example"]);

  const before = await shellAfter(["--data", first, "--token", "any"], { GH_CONFIG_DIR: own });
  const copy = readFileSync(join(before.GH_CONFIG_DIR, "config.yml"), "utf8");
  expect([before.GH_HOST, copy.includes('"ed"'), copy.includes("oauth_token")]).toEqual(["127.0.0.1", true, false]);
  const after = await shellAfter(["--data", second, "--token", "any"], before);
  expect(after).toMatchObject({ GH_HOST: "forge.example", GH_CONFIG_DIR: own, GIT_CONFIG_COUNT: "2" });
});
