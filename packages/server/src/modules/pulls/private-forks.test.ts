import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { putFile } from "../../test-support/merges.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";

const vault = "/repos/acme/vault";

test("a private fork shows in webhooks while it is offered, and only its writers offer more of it", async () => {
  const { world, hear, send } = await listening(vault);
  const [hook] = await send(`GET ${vault}/hooks`);
  await send(`PATCH ${vault}/hooks/${hook.id}`, { events: ["pull_request", "pull_request_review"] });
  const from = await forkFor(world, "bo", vault);
  await addPull(world, { repo: vault, from });
  await send(`POST ${vault}/pulls/1/reviews`, { event: "APPROVE" });
  const offered = { pull_request: { head: { repo: { full_name: "bo/vault", private: true } } } };
  expect(await hear("pull_request.opened", "pull_request_review.submitted")).toMatchObject([offered, offered]);

  const setState = (state, token) => world.request(`PATCH ${vault}/issues/1`, { token, body: { state } });
  await setState("closed", "bo");
  expect((await setState("open", "ada")).status).toBe(200);
  await setState("closed", "bo");
  const sha = await putFile(world, from, "topic", "secret.txt", "secret", "bo");
  await send(`PUT ${vault}/collaborators/dee`, { permission: "triage" });
  expect((await setState("open", "dee")).text).toContain("has new commits");
  expect((await setState("open", "bo")).status).toBe(200);
  expect((await send(`GET ${vault}/pulls/1`)).head.sha).toBe(sha);
  await hear(...["closed", "reopened", "closed", "reopened", "synchronize"].map((action) => `pull_request.${action}`));

  // That suspends the fork.
  await send("DELETE /orgs/acme/teams/core/repos/acme/vault");
  await setState("closed", "ada");
  await world.runJobs();
  const deliveries = `${vault}/hooks/${hook.id}/deliveries`;
  const [last] = await send(`GET ${deliveries}`);
  const { payload } = (await send(`GET ${deliveries}/${last.id}`)).request;
  expect(payload).toMatchObject({ action: "closed", pull_request: { head: { repo: null } } });
});
