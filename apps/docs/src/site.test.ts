import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "@forgeline/codegen";
import { requireProgram, scratchFolder } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { writeSite } from "./site.ts";
import { builtSite, reference } from "./test-support.ts";

const digestOf = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");
const digestsIn = (folder) => readdirSync(folder).map((name) => [name, digestOf(join(folder, name))]);

test("a second build gives the same bytes, with no path of the machine in them", async () => {
  const folder = scratchFolder();
  await writeSite(reference, folder);
  expect(digestsIn(folder)).toEqual(digestsIn(builtSite));
  expect(readFileSync(join(folder, "index.html"), "utf8").includes(join(projectRoot, "apps"))).toBe(false);
});

test("the Pages workflow passes actionlint", (context) => {
  const actionlint = requireProgram(context, "actionlint");
  const workflow = join(projectRoot, ".github/workflows/pages.yml");
  expect(execFileSync(actionlint, [workflow], { encoding: "utf8" })).toBe("");
});
