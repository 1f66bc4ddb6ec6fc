import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openWorkFolder } from "./work-folder.ts";

test("a start removes a dead runner's containers and files, and no other file", async () => {
  const root = mkdtempSync(join(tmpdir(), "work-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  // Stands in for the docker command.
  writeFileSync(join(root, "docker"), `#!/bin/sh\necho "$*" >> "$0.log"\necho act-one\n`, { mode: 0o755 });
  vi.stubEnv("PATH", root);
  const id = "container-0123456789abcdef";
  mkdirSync(join(root, "runner-0123abcd", id), { recursive: true });

  await (await openWorkFolder(root, expect.unreachable)).close();
  expect(existsSync(join(root, "runner-0123abcd"))).toBe(false);
  expect(readFileSync(join(root, "docker.log"), "utf8").trim().split("\n")).toEqual([
    `ps --all --filter=label=forgeline.job=${id} --format={{.Names}}`,
    "rm --force --volumes act-one",
    "volume rm --force act-one act-one-env",
  ]);

  chmodSync(root, 0o777);
  await expect(openWorkFolder(root, expect.unreachable)).rejects.toThrow("nobody else may write to it");
});
