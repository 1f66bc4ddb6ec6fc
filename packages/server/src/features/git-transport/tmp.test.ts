import { writeFileSync } from "node:fs";
import { test } from "vitest";
import { Checkout } from "../../test-support/remotes.ts";

test("size", { timeout: 200000 }, async (context) => {
  const l = await Checkout.start(context);
  const out = [];
  const t = async (n, f) => {
    const s = Date.now();
    await f();
    out.push(`${n} ${Date.now() - s}`);
  };
  await l.git("clone", "-q", "--no-local", "--single-branch", "-b", "git", "/tmp/wt/git", ".");
  out.push(await l.git("count-objects", "-v"));
  await t("push", () => l.git("push", l.url("bo/notes", "bo"), "HEAD"));
  const b = l.another();
  await t("clone", () => b.clone("bo/notes"));
  out.push(await b.git("fsck", "--strict"));
  await t("noop", () => b.git("fetch"));
  await b.commit({ a: "a" });
  await t("small push", () => b.git("push"));
  writeFileSync("/tmp/git-size.txt", out.join("\n"));
});
