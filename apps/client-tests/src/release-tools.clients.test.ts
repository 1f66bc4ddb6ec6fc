import { expect, test } from "vitest";
import { driverFor } from "./gh/driver.ts";
import { toolPath } from "./programs.ts";
import { recipe } from "./recipe.ts";
import { startServer } from "./server.ts";

const repo = "/repos/acme/widgets";

async function startFor(tool) {
  const server = await startServer();
  const { must } = driverFor(server);
  const env = { PATH: toolPath(tool, server.env.PATH) };
  return {
    server,
    must,
    runRecipe: () => server.run("sh", ["-ec", recipe("release-tools.md", tool)], { env }),
    /** Pushes commits that call for no release, for a tool to read in several pages. */
    async pushChores(count) {
      const script = `git clone "$FORGELINE_URL/acme/widgets.git" chores; cd chores
        for n in $(seq ${count}); do git commit -q --allow-empty -m "chore: tidy $n"; done; git push`;
      await server.run("sh", ["-ec", script]);
    },
    /** Squashes a pull request that adds one file. */
    async merge(branch, title, body) {
      const { sha } = await must(`GET ${repo}/commits/main`);
      await must(`POST ${repo}/git/refs`, { ref: `refs/heads/${branch}`, sha });
      await must(`PUT ${repo}/contents/${branch}.txt`, { branch, message: title, content: btoa(title) });
      const { number } = await must(`POST ${repo}/pulls`, { head: branch, base: "main", title, body });
      return { number, ...(await must(`PUT ${repo}/pulls/${number}/merge`, { merge_method: "squash" })) };
    },
  };
}

// Each tool waits between its requests, so the two run side by side.
test.concurrent("semantic-release tags, publishes a release with an asset, and comments", async () => {
  const { server, must, runRecipe, merge, pushChores } = await startFor("semantic-release");
  await pushChores(100);
  const issue = await must(`POST ${repo}/issues`, { title: "Widgets cannot hum" });
  const pull = await merge("hum", "feat: let widgets hum", `Closes #${issue.number}`);
  await runRecipe();

  expect(await must(`GET ${repo}/tags`)).toMatchObject([{ name: "v1.0.0", commit: { sha: pull.sha } }]);
  const release = await must(`GET ${repo}/releases/latest`);
  expect(release).toMatchObject({
    tag_name: "v1.0.0",
    body: expect.stringContaining("let widgets hum"),
    assets: [{ name: "README.md", size: "# Widgets\n".length }],
  });
  expect(release.html_url).toContain(server.url);
  for (const [{ number }, words] of [
    [pull, "This PR is included in version 1.0.0"],
    [issue, "This issue has been resolved in version 1.0.0"],
  ]) {
    expect(await must(`GET ${repo}/issues/${number}/comments`)).toMatchObject([
      { body: expect.stringContaining(words) },
    ]);
    expect(await must(`GET ${repo}/issues/${number}/labels`)).toMatchObject([{ name: "released" }]);
  }
});

test.concurrent("release-please opens its pull request, updates it, and releases after the merge", async () => {
  const { server, must, runRecipe, merge, pushChores } = await startFor("release-please");
  await merge("hum", "feat: let widgets hum");
  await pushChores(10);
  await runRecipe();
  const [opened] = await must(`GET ${repo}/pulls`);
  expect(opened).toMatchObject({
    title: "chore(main): release 1.0.0",
    body: expect.stringContaining(`let widgets hum ([#1](${server.url}/acme/widgets/`),
    labels: [{ name: "autorelease: pending" }],
  });

  await merge("rattle", "fix: stop the rattle");
  await runRecipe();
  expect(await must(`GET ${repo}/pulls`)).toMatchObject([
    { number: opened.number, body: expect.stringMatching(/let widgets hum.*stop the rattle/s) },
  ]);

  const { sha } = await must(`PUT ${repo}/pulls/${opened.number}/merge`, { merge_method: "squash" });
  await runRecipe();
  expect(atob((await must(`GET ${repo}/contents/CHANGELOG.md`)).content)).toContain("stop the rattle");
  expect(await must(`GET ${repo}/tags`)).toMatchObject([{ name: "v1.0.0", commit: { sha } }]);
  expect(await must(`GET ${repo}/releases`)).toMatchObject([
    { tag_name: "v1.0.0", draft: false, body: expect.stringContaining("stop the rattle") },
  ]);
  expect(await must(`GET ${repo}/issues/${opened.number}/labels`)).toMatchObject([{ name: "autorelease: tagged" }]);
  // It found its own release, so there is nothing more to propose.
  expect(await must(`GET ${repo}/pulls`)).toEqual([]);
});
