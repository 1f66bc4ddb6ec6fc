import { expect, test } from "vitest";
import { putFile, tipOf } from "../../../test-support/merges.ts";
import { settled, tryMerge } from "../../../test-support/merging.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { repoById } from "../../repos/index.ts";
import { findPull } from "../index.ts";
import { MergeJudge } from "./state.ts";

const pull = `${widgets}/pulls/1`;
const onMain = { ref_name: { include: ["~DEFAULT_BRANCH"] }, repository_name: { include: ["~ALL"] } };
const review = (world, token, event = "APPROVE", more = {}) =>
  world.must(`POST ${pull}/reviews`, { token, body: { event, body: "Seen", ...more } });
const grant = (world, role) => world.must(`PUT /orgs/acme/teams/docs${widgets}`, { body: { permission: role } });
const stateOf = async (world, token) => (await settled(world, 1, token)).mergeable_state;
const reviewRule = (parameters) => ({
  type: "pull_request",
  parameters: {
    dismiss_stale_reviews_on_push: false,
    require_code_owner_review: false,
    require_last_push_approval: false,
    required_approving_review_count: 0,
    required_review_thread_resolution: false,
    ...parameters,
  },
});

async function standingOf(world) {
  return world.write(async (db, { now }) => {
    const repo = await repoById(db, 1);
    const stored = await findPull(db, repo, 1);
    const judge = new MergeJudge({ db, repo, actor: null, now }, [stored]);
    const blockers = await judge.blockersOf(stored);
    return [await judge.reviewDecisionOf(stored), ...blockers.map(({ type }) => type)];
  });
}

/** The state and the merge must agree. */
async function expectBlocked(world, reason, state = "blocked") {
  expect([await stateOf(world), await tryMerge(world, 1)]).toEqual([state, expect.stringMatching(reason)]);
}

test("only writers' latest reviews count, and a refusal names every rule", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await addPull(world);
  await world.runJobs();
  expect(await standingOf(world)).toEqual([null]);
  await pushes.protect({
    required_pull_request_reviews: { required_approving_review_count: 1 },
    required_conversation_resolution: true,
  });
  await review(world, "dee", "APPROVE", { comments: [{ path: "topic.txt", line: 1, body: "Why?" }] });
  await expectBlocked(world, /^405 At least 1 approving review is required .* All comments must be resolved.$/);
  expect(await standingOf(world)).toEqual(["REVIEW_REQUIRED", "pull_request", "required_review_thread_resolution"]);
  const [thread] = await world.must(`GET /ext${pull}/threads`);
  await world.must(`PUT /ext${pull}/threads/${thread.id}/resolved`);
  await grant(world, "push");
  expect([await stateOf(world), await standingOf(world)]).toEqual(["clean", ["APPROVED"]]);

  await review(world, "ada", "REQUEST_CHANGES");
  await review(world, "ada", "COMMENT");
  await expectBlocked(world, /^405 1 review requesting changes by reviewers with write access.$/);
  expect(await standingOf(world)).toEqual(["CHANGES_REQUESTED", "pull_request"]);
  await review(world, "ada");
  expect(await tryMerge(world, 1)).toBe("ok");
  const suites = await world.must(`GET ${widgets}/rulesets/rule-suites`);
  expect(suites.map(({ result }) => result)).toEqual(["pass", "fail", "fail"]);
});

test("code owners come from the base, and required teams from the rule", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await grant(world, "push");
  await world.must("PATCH /orgs/acme/teams/docs", { body: { privacy: "closed" } });
  await putFile(world, widgets, "main", "CODEOWNERS", "*.md @acme/docs\n*.txt @ada\n");
  await addPull(world, { path: "README.md" });
  await putFile(world, widgets, "topic", "CODEOWNERS", "* @ada\n", "bo");
  const { id } = await world.must("GET /orgs/acme/teams/docs");
  const team = (file_patterns, minimum_approvals) => ({
    reviewer: { id, type: "Team" },
    file_patterns,
    minimum_approvals,
  });
  await pushes.ruleset([
    reviewRule({ require_code_owner_review: true, required_reviewers: [team(["*.md"], 1), team(["src/*"], 2)] }),
  ]);
  await review(world, "ada");
  await expectBlocked(
    world,
    /Waiting on code owner review from acme\/docs\. At least 1 approving review is required from the team/,
  );
  await review(world, "dee");
  expect(await tryMerge(world, 1)).toBe("ok");
});

test("an approval outlasts an update from the base, but not a change of the diff", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await grant(world, "push");
  await addPull(world);
  await review(world, "ada");
  await putFile(world, widgets, "topic", "more.txt", "more", "dee");
  await putFile(world, widgets, "main", "news.txt", "news");
  await pushes.ruleset([reviewRule({ required_approving_review_count: 1 })], { conditions: onMain });
  expect(await stateOf(world)).toBe("clean");
  await pushes.protect({
    required_pull_request_reviews: { required_approving_review_count: 2, dismiss_stale_reviews: true },
  });
  await pushes.ruleset([reviewRule({ require_last_push_approval: true })], { conditions: onMain });
  await review(world, "dee");
  await expectBlocked(world, /At least 2 approving reviews are required.*someone other than the last pusher/s);

  await review(world, "ada");
  await world.must(`PUT ${pull}/update-branch`, { token: "bo" });
  expect([await stateOf(world), await tryMerge(world, 1)]).toEqual(["clean", "ok"]);
});

test("updating the branch does not make someone else the last pusher", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await grant(world, "push");
  await addPull(world);
  await putFile(world, widgets, "topic", "more.txt", "more", "dee");
  await putFile(world, widgets, "main", "news.txt", "news");
  await pushes.ruleset([reviewRule({ require_last_push_approval: true })], { conditions: onMain });
  await world.must(`PUT ${pull}/update-branch`, { token: "ada" });
  await review(world, "dee");
  await expectBlocked(world, /someone other than the last pusher/);
  await review(world, "ada");
  expect(await tryMerge(world, 1)).toBe("ok");
});

test("required checks are those of the head, which must be up to date if they are strict", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const report = async (context, state) =>
    world.must(`POST ${widgets}/statuses/${await tipOf(world, widgets, "topic")}`, { body: { context, state } });
  await addPull(world);
  await pushes.protect({ required_status_checks: { strict: true, contexts: ["ci"] } });
  await expectBlocked(world, /^405 Required status check "ci" is expected.$/);
  await report("ci", "success");
  await putFile(world, widgets, "main", "news.txt", "news");
  await expectBlocked(world, /^405 The head branch is not up to date/, "behind");
  await world.must(`PUT ${pull}/update-branch`);
  await expectBlocked(world, /"ci" is expected/);
  await report("ci", "success");
  await report("lint", "failure");
  expect([await stateOf(world), await tryMerge(world, 1)]).toEqual(["unstable", "ok"]);
});

test("rules about commits and methods judge what the base would gain", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await addPull(world);
  async function under(rules, check) {
    const { id } = await pushes.ruleset(rules, { conditions: onMain });
    await check();
    await world.must(`DELETE /orgs/acme/rulesets/${id}`);
  }
  const by = (merge_method, more = {}) => tryMerge(world, 1, { merge_method, ...more });
  await under([{ type: "required_linear_history" }, reviewRule({ allowed_merge_methods: ["merge"] })], async () => {
    await expectBlocked(world, /must not contain merge commits/);
    expect(await by("rebase")).toMatch(/Rebase merges are not allowed/);
  });
  await under([{ type: "required_signatures" }], async () => {
    await expectBlocked(world, /must have verified signatures/);
    expect([await by("squash"), await by("rebase")].join()).toMatch(
      /verified signatures.*cannot be automatically signed/s,
    );
  });
  const { id } = await pushes.ruleset(
    [{ type: "file_extension_restriction", parameters: { restricted_file_extensions: ["txt"] } }],
    {
      target: "push",
      conditions: { repository_name: onMain.repository_name },
    },
  );
  await expectBlocked(world, /File extension is restricted/);
  await world.must(`DELETE /orgs/acme/rulesets/${id}`);
  await under(
    [{ type: "commit_message_pattern", parameters: { operator: "starts_with", pattern: "fix:" } }],
    async () => {
      expect(await stateOf(world)).toBe("clean");
      expect(await by("merge", { commit_title: "fix: it" })).toMatch(/Commit message must start/);
      expect(await by("squash")).toMatch(/Commit message must start/);
      expect(await by("squash", { commit_title: "fix: it" })).toBe("ok");
    },
  );
});

test("administrators and bypass lists get past the rules, and the state says what they pass", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  for (const branch of ["one", "two"]) await addPull(world, { branch });
  await pushes.protect({ restrictions: { users: [], teams: [] } });
  await expectBlocked(world, /not authorized to push/);
  expect(await stateOf(world, "ada")).toBe("clean");
  await pushes.protect({ lock_branch: true, enforce_admins: true });
  expect(await tryMerge(world, 1, {}, "ada")).toBe("405 Cannot change this locked branch");
  await pushes.protect({ required_pull_request_reviews: { required_approving_review_count: 1 } });
  expect([await stateOf(world, "ada"), await tryMerge(world, 1, {}, "ada")]).toEqual(["blocked", "ok"]);

  await world.must(`DELETE ${widgets}/branches/main/protection`);
  const bypass_actors = [{ actor_type: "RepositoryRole", actor_id: 4, bypass_mode: "pull_request" }];
  await pushes.ruleset([reviewRule({ required_approving_review_count: 1 })], { bypass_actors });
  expect(await outcome(pushes.move())).toBe("Changes must be made through a pull request.");
  expect(await tryMerge(world, 2)).toBe("ok");
  expect((await world.must(`GET ${widgets}/rulesets/rule-suites`))[0].result).toBe("bypass");
});
