import { expect, test } from "vitest";
import { recipe } from "./recipe.ts";
import { startServer } from "./server.ts";

const server = await startServer();

test("the recipe for git pushes a commit", async () => {
  await server.run("sh", ["-ec", recipe("clients.md", "git")]);
  const { body } = await server.api("GET /repos/acme/vault/commits/main");
  expect(body.commit.message).toBe("Try a push");
});

test("the recipe for gh works inside its clone", async () => {
  const script = recipe("clients.md", "gh");
  expect((await server.run("sh", ["-ec", script])).stdout).toMatch(/^queued\t.*workflow_dispatch/m);
  expect((await server.api("GET /repos/acme/widgets/actions/secrets/DEPLOY_KEY")).status).toBe(200);
});

test.each([
  ["PyGithub", "python", ["-c"]],
  ["Octokit", "node", ["--input-type=module", "-e"]],
])("the recipe for %s lists the repositories", async (heading, program, flags) => {
  const { stdout } = await server.run(program, [...flags, recipe("clients.md", heading)], { cwd: import.meta.dirname });
  expect(stdout.trim().split("\n").sort()).toEqual(["acme/vault", "acme/widgets"]);
});
