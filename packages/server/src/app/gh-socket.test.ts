import { once } from "node:events";
import { existsSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../test-support/index.ts";
import { openForgeline } from "./forgeline.ts";
import { openGhSocket } from "./gh-socket.ts";

const logger = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
const forgeline = await openForgeline({ logger });
afterAll(() => forgeline.close());

const url = "https://localhost:4000";
async function open(folder) {
  const socket = await openGhSocket(forgeline, { url, folder });
  onTestFinished(() => socket?.close());
  return socket;
}

async function ask({ path: socketPath }, host, path = "/api/v3") {
  const [response] = await once(get({ socketPath, path, headers: { host }, agent: false }), "response");
  return { ...(await json(response)), status: response.statusCode };
}

test("answers for the server's host with the server's URLs, and for no other", async () => {
  const socket = await open(scratchFolder());
  for (const host of ["localhost", "localhost:4000"]) {
    expect(await ask(socket, host)).toMatchObject({ status: 200, current_user_url: `${url}/api/v3/user` });
  }
  for (const [host, path] of [["forge.example"], ["localhost:4001"], ["localhost", "https://forge.example/"]]) {
    expect(await ask(socket, host, path)).toMatchObject({ status: 421, message: expect.stringContaining(url) });
  }
  // Or webhooks would stop reaching loopback.
  expect(forgeline.services.exposure.exposed).toBe(false);
});

test("is private, and keeps its path over a restart, also after a crash", async () => {
  const folder = join(scratchFolder(), "gh");
  mkdirSync(folder, { mode: 0o755 });
  const first = await open(folder);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  await first.close();
  expect(existsSync(first.path)).toBe(false);
  writeFileSync(first.path, "");
  await open(folder);
  expect(await ask(first, "localhost")).toMatchObject({ status: 200 });
});

test("goes to the user's cache if its path would be too long", async () => {
  const home = scratchFolder();
  vi.stubEnv("HOME", home);
  onTestFinished(() => vi.unstubAllEnvs());
  const socket = await open(join(home, "deep".repeat(30)));
  expect(dirname(socket.path)).toBe(join(home, ".cache", "forgeline"));
  expect(await ask(socket, "localhost")).toMatchObject({ status: 200 });
});

test("there is none where gh needs none, or where the folder leads elsewhere", async () => {
  const folder = join(scratchFolder(), "gh");
  expect(await openGhSocket(forgeline, { url: "https://forge.example", folder })).toBeUndefined();
  symlinkSync(scratchFolder(), folder);
  expect(await open(folder)).toBeUndefined();
  expect(logger.warn.mock.calls).toEqual([[expect.any(String), { cause: `${folder} is not this user's folder` }]]);
});
