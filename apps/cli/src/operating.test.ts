import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { scratchFolder } from "@forgeline/server/test-support";
import { expect, test, vi } from "vitest";
import { acmeSeed, serve } from "./test-support.ts";

const headers = { Authorization: "token ada-admin" };
const patiently = { timeout: 20_000 };

function serveWith(settings) {
  const config = join(scratchFolder(), "settings.yaml");
  writeFileSync(config, settings);
  return serve(["--memory", "--seed", acmeSeed, "--config", config]);
}

test("SIGTERM fails the readiness probe while requests are still served, and a second signal ends it", async () => {
  const server = await serveWith("drain_seconds: 600");
  expect(await server.status("/readyz")).toBe(200);
  process.kill(server.pid, "SIGTERM");
  await vi.waitFor(async () => expect(await server.status("/readyz")).toBe(503), patiently);
  const response = await fetch(`${server.url}/user`, { headers });
  expect([response.status, response.headers.get("connection")]).toEqual([200, "close"]);
  expect(await server.status("/healthz")).toBe(200);
  expect(await (await fetch(`${server.url}/metrics`, { headers })).text()).toContain("\nforgeline_draining 1\n");
  expect(await server.stop("SIGINT")).toBe(null);
});

test("a write that is under way when the port closes is finished", async () => {
  const server = await serveWith("stop_grace_seconds: 600");
  const write = request(`${server.url}/user/repos`, {
    method: "POST",
    headers: { ...headers, Expect: "100-continue" },
  });
  await once(write, "continue");
  const exit = server.stop("SIGTERM");
  await vi.waitFor(() => expect(server.status("/healthz")).rejects.toThrow(), patiently);
  const [response] = await once(write.end(JSON.stringify({ name: "late" })), "response");
  expect(response.resume().statusCode).toBe(201);
  expect(await exit).toBe(0);
});

test.skipIf(spawnSync("prlimit", ["--version"]).error)(
  "a full disk fails writes alone, until there is room",
  async () => {
    const data = scratchFolder();
    const server = await serve(["--data", data, "--seed", acmeSeed, "--limits", "off"]);
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const file = (number) => `/repos/acme/vault/contents/${number}.bin`;
    const put = (number) =>
      fetch(server.url + file(number), {
        method: "PUT",
        headers,
        body: JSON.stringify({ message: "Add", content: randomBytes(100_000).toString("base64") }),
      });

    limitFiles(statSync(join(data, "forgeline.db-wal")).size + 1_000_000);
    let saved = 0;
    let response = await put(saved);
    while (response.ok && saved < 200) response = await put(++saved);
    expect(saved).toBeGreaterThan(0);
    expect([response.status, response.headers.get("retry-after")]).toEqual([503, "60"]);
    expect((await response.json()).message).toContain("disk is full");

    limitFiles(0);
    expect((await put(saved)).status).toBe(503);
    expect(await server.status(file(saved - 1), "ada-admin")).toBe(200);
    expect(await server.status(file(saved), "ada-admin")).toBe(404);
    expect(await server.status("/readyz")).toBe(200);

    limitFiles("unlimited");
    expect((await put(saved + 1)).status).toBe(201);
    await server.stop("SIGKILL");
    const again = await serve(["--data", data]);
    const commits = await (await fetch(`${again.url}/repos/acme/vault/commits?per_page=100`, { headers })).json();
    expect(commits).toHaveLength(saved + 2);
    expect(await again.status(file(saved), "ada-admin")).toBe(404);
  },
);
