import { X509Certificate } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { rootsOf } from "./keyed-certificate.ts";
import { localCertificate } from "./local-certificate.ts";

const hosts = ["localhost", "127.0.0.1", "::1"];
const onDay = (day) => Date.parse("2026-01-01T00:00:00Z") + day * 86_400_000;

async function firstUse() {
  const folder = mkdtempSync(join(tmpdir(), "forgeline-tls-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, first: await localCertificate(folder, hosts, onDay(0)) };
}

const isSignedByItsRoot = ({ cert }) => new X509Certificate(cert).verify(new X509Certificate(rootsOf(cert)).publicKey);

test("is made once, with keys that only the owner reads", async () => {
  const { folder, first } = await firstUse();

  expect(rootsOf(first.cert)).toBe(readFileSync(join(folder, "ca.pem"), "utf8"));
  expect(["ca.key", "server.key"].map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(await localCertificate(folder, hosts, onDay(300))).toEqual(first);
});

test.each([
  ["it is about to expire", hosts, 340],
  ["it has expired", hosts, 400],
  ["there is a new name", [...hosts, "forge.test"], 0],
  ["there is a new address", [...hosts, "2001:db8::7"], 0],
])("is renewed under the same CA when %s", async (_, wanted, day) => {
  const { folder, first } = await firstUse();
  const renewed = await localCertificate(folder, wanted, onDay(day));

  expect(renewed.key).not.toBe(first.key);
  expect([rootsOf(renewed.cert), isSignedByItsRoot(renewed)]).toEqual([rootsOf(first.cert), true]);
  expect(await localCertificate(folder, wanted, onDay(day + 1))).toEqual(renewed);
});

test.each([
  ["has expired", () => {}, 4000],
  ["has a damaged key", (folder) => writeFileSync(join(folder, "ca.key"), "torn"), 0],
])("a CA that %s is replaced, and the certificate with it", async (_, harm, day) => {
  const { folder, first } = await firstUse();
  harm(folder);
  const renewed = await localCertificate(folder, hosts, onDay(day));

  expect(rootsOf(renewed.cert)).not.toBe(rootsOf(first.cert));
  expect(isSignedByItsRoot(renewed)).toBe(true);
});
