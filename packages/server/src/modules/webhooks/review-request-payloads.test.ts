import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { addPull } from "../../test-support/pulls.ts";
import { widgets } from "../../test-support/ref-rules.ts";

test("each reviewer has a delivery, except a secret team", async () => {
  const { world, hear, send } = await listening(widgets);
  const [hook] = await send(`GET ${widgets}/hooks`);
  await send(`PATCH ${widgets}/hooks/${hook.id}`, { events: ["pull_request"] });
  await send("POST /orgs/acme/teams", { name: "Hush", privacy: "secret" });
  await send(`PUT /orgs/acme/teams/hush${widgets}`, { permission: "pull" });
  await addPull(world);
  await hear("pull_request.opened");

  const names = { reviewers: ["dee"], team_reviewers: ["docs", "hush"] };
  for (const [method, action, requested_teams] of [
    ["POST", "review_requested", [{ slug: "docs" }]],
    ["DELETE", "review_request_removed", []],
  ]) {
    await send(`${method} ${widgets}/pulls/1/requested_reviewers`, names);
    expect(await hear(`pull_request.${action}`, `pull_request.${action}`)).toMatchObject([
      { requested_reviewer: { login: "dee" }, sender: { login: "ada" } },
      { requested_team: { slug: "docs" }, pull_request: { requested_teams } },
    ]);
  }
});
