import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { appKeys, scratchFolder, signJwt } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { acmeSeed, forgeline, serve } from "./test-support.ts";

async function running() {
  const data = scratchFolder();
  const server = await serve(["--data", data, "--seed", acmeSeed]);
  return { server, run: (line, ...more) => forgeline([...line.split(" "), ...more, "--data", data]) };
}

function jwtOf(iss, privateKey) {
  const now = Math.floor(Date.now() / 1000);
  return signJwt({ iss, iat: now - 30, exp: now + 300 }, privateKey);
}

test("an app is created, installed and uninstalled beside a running server", async () => {
  const { server, run } = await running();
  const app = JSON.parse((await run("app create --slug release-bot --owner acme --permissions contents=read")).stdout);
  const where = "--app release-bot --account acme";
  const { stdout: id } = await run(`app install ${where} --repositories widgets`);
  const exchanged = await fetch(`${server.url}/app/installations/${id.trim()}/access_tokens`, {
    method: "POST",
    headers: { Authorization: `Bearer ${jwtOf(app.id, app.private_key)}` },
  });
  const { token, permissions } = await exchanged.json();

  expect(permissions).toEqual({ metadata: "read", contents: "read" });
  expect(await server.status("/repos/acme/vault", token)).toBe(404);
  expect((await run(`app install ${where}`)).stdout).toBe(id);
  expect(await server.status("/repos/acme/vault", token)).toBe(200);
  expect((await run(`app uninstall ${where}`)).stdout).toBe(`Removed installation ${id.trim()}.\n`);
  expect(await server.status("/repos/acme/vault", token)).toBe(401);
  expect(await run(`app uninstall ${where}`)).toMatchObject({
    code: 1,
    stderr: "app uninstall: account: There is no installation of release-bot on acme.\n",
  });
});

test("an app takes a public key from a file, and refuses a private one", async () => {
  const { server, run } = await running();
  const file = join(scratchFolder(), "key.pem");
  const createWith = (pem) => {
    writeFileSync(file, pem);
    return run("app create --slug release-bot --owner acme --public-key", file);
  };

  expect(await createWith(appKeys().privateKey)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^app create: public_key: This is a private key\./),
  });
  const app = JSON.parse((await createWith(appKeys().publicKey)).stdout);
  expect(app).not.toHaveProperty("private_key");
  expect(await server.status("/app", jwtOf(app.client_id))).toBe(200);
});

test("an OAuth app's secret and approval hold at once", async () => {
  const { server, run } = await running();
  const urls = ["https://planner.example/a,b", "http://127.0.0.1/back"];
  const created = await run("oauth-app create --name Planner --owner bo --approved-by acme --callback-urls", ...urls);
  const { client_id, client_secret, callback_urls } = JSON.parse(created.stdout);
  const { stdout: token } = await run(`token create --kind oauth --user bo --client-id ${client_id}`);
  const limitFor = async (Authorization) =>
    (await fetch(`${server.url}/users/bo`, { headers: { Authorization } })).headers.get("x-ratelimit-limit");

  expect(callback_urls).toEqual(urls);
  expect(await limitFor(`Basic ${btoa(`${client_id}:${client_secret}`)}`)).toBe("5000");
  expect(await limitFor(`Bearer ${token.trim()}`)).toBe("15000");
});
