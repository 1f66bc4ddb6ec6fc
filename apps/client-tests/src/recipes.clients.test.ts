import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startServer } from "./server.ts";

const server = await startServer();
const page = readFileSync(new URL("../../../docs/clients.md", import.meta.url), "utf8");
const recipe = (heading) => new RegExp(`^## ${heading}\n\n\`{3}\\w+\n([^]+?)\`{3}`, "m").exec(page)[1];

test("the recipe for git pushes a commit", async () => {
  await server.run("sh", ["-ec", recipe("git")]);
  const { body } = await server.api("GET /repos/acme/vault/commits/main");
  expect(body.commit.message).toBe("Try a push");
});

test("the recipe for gh works inside its clone", async () => {
  const script = /^## gh\n.+?`{3}sh\n(.+?)`{3}/ms.exec(page)[1];
  expect((await server.run("sh", ["-ec", script])).stdout).toMatch(/^queued\t.*workflow_dispatch/m);
  expect((await server.api("GET /repos/acme/widgets/actions/secrets/DEPLOY_KEY")).status).toBe(200);
});

test.each([
  ["PyGithub", "python", ["-c"]],
  ["Octokit", "node", ["--input-type=module", "-e"]],
])("the recipe for %s lists the repositories", async (heading, program, flags) => {
  const { stdout } = await server.run(program, [...flags, recipe(heading)], { cwd: import.meta.dirname });
  expect(stdout.trim().split("\n").sort()).toEqual(["acme/vault", "acme/widgets"]);
});
