import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bareEnvironment } from "../environment.ts";
import { run } from "../run.ts";
import { seed } from "../server.ts";

const { startForgeline } = createRequire(import.meta.url)("../../../../dist/testing.cjs");

test("gh works in a clone of a forgeline/testing server, which has no TLS", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "forgeline-clients-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  await using forge = await startForgeline({ seed, dialect: "github" });
  const env = await forge.env({ token: "ada-admin", base: bareEnvironment(cwd) });
  const script = `gh repo clone acme/vault; cd vault
    gh api 'repos/{owner}/{repo}/hooks' -f 'config[url]=${forge.webhookUrl}'
    git commit --allow-empty -m Pushed; git push`;
  await run("sh", ["-ec", script], { cwd, env });
  expect((await forge.waitForWebhook("push")).payload.head_commit.message).toBe("Pushed");
});
