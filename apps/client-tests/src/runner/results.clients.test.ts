import { createHash, createPublicKey, type JsonWebKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { type NpmTool, toolFolder } from "../programs.ts";
import { startServer } from "../server.ts";
import { endOf, logOf, must, pushBranch, spawnRunner } from "./driver.ts";

const server = await startServer();
const gh = async (...args: string[]) => (await server.run("gh", [...args, "--repo", "acme/widgets"])).stdout;
const beside = (name: string): string => readFileSync(new URL(name, import.meta.url), "utf8");
const library = (tool: NpmTool, name: string): string =>
  JSON.stringify(pathToFileURL(join(toolFolder(tool), "node_modules/@actions", name, "lib", `${name}.js`)));

test("the standard libraries keep artifacts and caches and get an OIDC token, while git and gh still work", async () => {
  await spawnRunner(server, ["--no-container"]);
  const inner = { uses: "./toolkit", with: { task: "restore" } };
  const sha = await pushBranch(server, "results", {
    ".github/workflows/try.yml": beside("results.yml"),
    "composite/action.yml": JSON.stringify({ runs: { using: "composite", steps: [inner] } }),
    "toolkit/action.yml": JSON.stringify({ inputs: { task: {} }, runs: { using: "node20", main: "main.mjs" } }),
    "toolkit/main.mjs": beside("results-action.mjs"),
    "toolkit/libraries.mjs": `export { default as artifact } from ${library("@actions/artifact", "artifact")};
      export * as core from ${library("@actions/artifact", "core")};
      export * as cache from ${library("@actions/cache", "cache")};`,
  });
  const { id, jobs } = await endOf(server, sha);
  const log = await logOf(server, jobs.build);
  expect(jobs.build?.conclusion, log).toBe("success");
  expect(log).toContain(`\nserver=${server.url} --max-old-space-size=999\n`);
  expect(log).toContain("\ntoken=***\n");
  expect(await logOf(server, jobs.use)).toContain("\nAll restored\n");

  await gh("run", "download", String(id), "--name", "dist", "--dir", "dist");
  const downloaded = readFileSync(join(server.home, "dist/large.bin"));
  expect(log).toContain(`\nasset=${createHash("sha256").update(downloaded).digest("hex")}\n`);
  const caches = await gh("cache", "list", "--json", "key,ref", "--key", "dist");
  expect(JSON.parse(caches)).toEqual([{ key: "dist-1", ref: "refs/heads/results" }]);

  const discovery = "GET /_services/token/.well-known/openid-configuration";
  const { issuer, jwks_uri } = await must<{ issuer: string; jwks_uri: string }>(server, discovery);
  const { keys } = await must<{ keys: [JsonWebKey] }>(server, `GET ${new URL(jwks_uri).pathname}`);
  const [, header, payload = "", signature = ""] = /^id=(\S+) (\S+) (\S+)$/m.exec(log) ?? [];
  const key = createPublicKey({ key: keys[0], format: "jwk" });
  expect(verify("sha256", Buffer.from(`${header}.${payload}`), key, Buffer.from(signature, "base64url"))).toBe(true);
  expect(JSON.parse(Buffer.from(payload, "base64url").toString())).toMatchObject({
    iss: issuer,
    aud: "the cloud",
    sub: "repo:acme/widgets:ref:refs/heads/results",
    sha,
  });
});
