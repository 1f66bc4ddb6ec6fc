import { expect, test } from "vitest";
import { listening } from "../../../test-support/listening.ts";
import { putFile } from "../../../test-support/merges.ts";
import { settled } from "../../../test-support/merging.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { nothingRequired, outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";

const enable = (world, number, body = {}, token = "bo") =>
  outcome(world.request(`PUT /ext${widgets}/pulls/${number}/auto-merge`, { token, body }));

test("auto-merge waits for the last requirement, by whichever route that is met", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await addPull(world, { branch: "free" });
  expect(await enable(world, 1)).toBe("Auto merge is not allowed for this repository");
  await world.must(`PATCH ${widgets}`, { body: { allow_auto_merge: true } });
  expect(await enable(world, 1)).toBe("Pull request is in clean status");

  const review = (pull, body) =>
    world.must(`POST ${pull.url.replace(/.*(?=\/repos)/, "")}/reviews`, { body: { body: "Seen", ...body } });
  const checks = { required_status_checks: { strict: false, contexts: ["ci"] } };
  const reviews = (count) => ({ required_pull_request_reviews: { required_approving_review_count: count } });
  // Each blocks the pull request, and returns the step that frees it.
  const routes = {
    async status({ head }) {
      await pushes.protect(checks);
      return () => world.must(`POST ${widgets}/statuses/${head.sha}`, { body: { context: "ci", state: "success" } });
    },
    async check({ head }) {
      await pushes.protect(checks);
      const token = await world.issue({
        kind: "workflow",
        repository: "acme/widgets",
        permissions: { checks: "write" },
      });
      return () =>
        world.must(`POST ${widgets}/check-runs`, {
          token,
          body: { name: "ci", head_sha: head.sha, conclusion: "success" },
        });
    },
    async approval(pull) {
      await pushes.protect(reviews(1));
      return () => review(pull, { event: "APPROVE" });
    },
    async dismissal(pull) {
      await pushes.protect(reviews(0));
      const { id } = await review(pull, { event: "REQUEST_CHANGES" });
      return () =>
        world.must(`PUT ${widgets}/pulls/${pull.number}/reviews/${id}/dismissals`, { body: { message: "Done" } });
    },
    async thread(pull) {
      await pushes.protect({ required_conversation_resolution: true });
      await review(pull, { event: "COMMENT", comments: [{ path: "thread.txt", line: 1, body: "Why?" }] });
      const threads = `/ext${widgets}/pulls/${pull.number}/threads`;
      return async () => world.must(`PUT ${threads}/${(await world.must(`GET ${threads}`))[0].id}/resolved`);
    },
    async rule() {
      const { id } = await pushes.ruleset([{ type: "update" }], {
        bypass_actors: [{ actor_type: "OrganizationAdmin" }],
      });
      return () => world.must(`DELETE /orgs/acme/rulesets/${id}`);
    },
    async ready({ number }) {
      await world.must(`PUT /ext${widgets}/pulls/${number}/draft`);
      return () => world.must(`DELETE /ext${widgets}/pulls/${number}/draft`);
    },
  };
  for (const [branch, block] of Object.entries(routes)) {
    const pull = await addPull(world, { branch });
    const free = await block(pull);
    // ada could bypass each of them.
    expect(await enable(world, pull.number, { merge_method: "squash", commit_title: branch }, "ada")).toBe("ok");
    expect(await settled(world, pull.number), branch).toMatchObject({
      merged: false,
      auto_merge: { merge_method: "squash" },
    });
    await free();
    expect(await settled(world, pull.number), branch).toMatchObject({ merged_by: { login: "ada" } });
    expect((await world.must(`GET ${widgets}/commits/main`)).commit.message).toBe(branch);
  }
});

test("auto-merge is switched off with a reason", async () => {
  const { world, hear, send } = await listening(widgets);
  const [hook] = await send(`GET ${widgets}/hooks`);
  await send(`PATCH ${widgets}/hooks/${hook.id}`, { events: ["pull_request"] });
  await send(`PATCH ${widgets}`, { allow_auto_merge: true });
  for (const branch of ["main", "feature/faster"])
    await send(`PUT ${widgets}/branches/${branch}/protection`, { ...nothingRequired, lock_branch: true });
  const from = await forkFor(world, "cy");
  await addPull(world, { from, token: "cy" });
  await hear("pull_request.opened");
  async function reasonAfter(change, ...actions) {
    await enable(world, 1);
    const [enabled] = await hear("pull_request.auto_merge_enabled");
    expect(enabled.pull_request.auto_merge.enabled_by.login).toBe("bo");
    await change();
    const [disabled] = await hear(...["auto_merge_disabled", ...actions].map((action) => `pull_request.${action}`));
    expect(disabled.pull_request).toMatchObject({ auto_merge: null, merged: false });
    return disabled.reason;
  }
  expect(await reasonAfter(() => send(`DELETE /ext${widgets}/pulls/1/auto-merge`, undefined, "cy"))).toMatch(
    /^Manually/,
  );
  expect(await reasonAfter(() => putFile(world, from, "topic", "more.txt", "more", "cy"), "synchronize")).toMatch(
    /without write access/,
  );
  expect(await reasonAfter(() => send(`PATCH ${widgets}/pulls/1`, { base: "feature/faster" }), "edited")).toMatch(
    /^Base branch/,
  );
  expect(await reasonAfter(() => send("DELETE /orgs/acme/teams/core/memberships/bo"))).toMatch(
    /no longer has write access/,
  );
});
