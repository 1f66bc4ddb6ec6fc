import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { putFile, tipOf } from "../../test-support/merges.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";
import { widgets } from "../../test-support/ref-rules.ts";

test("a pull request's life, from a fork to a merge by hand", async () => {
  const { world, hear, send } = await listening(widgets);
  const hearOf = (...actions) => hear(...actions.map((action) => `pull_request.${action}`));
  const [hook] = await send(`GET ${widgets}/hooks`);
  await send(`PATCH ${widgets}/hooks/${hook.id}`, { events: ["pull_request", "issues"] });
  const [pull, issue, from] = [`${widgets}/pulls/1`, `${widgets}/issues/1`, await forkFor(world, "cy")];

  const { head } = await addPull(world, { from, token: "cy" });
  expect(await hearOf("opened")).toMatchObject([
    { number: 1, sender: { login: "cy" }, pull_request: { commits: 1, head: { repo: { full_name: "cy/widgets" } } } },
  ]);
  const after = await putFile(world, from, "topic", "more.txt", "more", "cy");
  expect(await hearOf("synchronize")).toMatchObject([
    { before: head.sha, after, sender: { login: "cy" }, pull_request: { head: { sha: after } } },
  ]);

  await send(`PATCH ${pull}`, { title: "Better", base: "feature/faster" });
  expect(await hearOf("edited", "edited")).toMatchObject([
    { changes: { base: { ref: { from: "main" }, sha: { from: await tipOf(world, widgets) } } } },
    { changes: { title: { from: "Write topic.txt" } } },
  ]);
  await send(`POST ${widgets}/milestones`, { title: "v2" });
  await send(`PATCH ${issue}`, { labels: ["bug"], assignees: ["bo"], milestone: 1 });
  expect(await hearOf("labeled", "assigned", "milestoned")).toMatchObject([
    { label: { name: "bug" } },
    { assignee: { login: "bo" } },
    { milestone: { title: "v2" } },
  ]);
  await send(`PATCH ${issue}`, { labels: [], assignees: [], milestone: null });
  for (const path of [`${issue}/lock`, `/ext${pull}/draft`])
    for (const method of ["PUT", "DELETE"]) await send(`${method} ${path}`);
  for (const state of ["closed", "open"]) await send(`PATCH ${pull}`, { state });
  await hearOf(
    ...["unlabeled", "unassigned", "demilestoned", "locked", "unlocked"],
    ...["converted_to_draft", "ready_for_review", "closed", "reopened"],
  );

  const { sha } = await send(`POST ${widgets}/merges`, { base: "feature/faster", head: after }, "bo");
  expect(await hearOf("closed")).toMatchObject([
    { sender: { login: "bo" }, pull_request: { merged: true, merge_commit_sha: sha, merged_by: { login: "bo" } } },
  ]);
});
