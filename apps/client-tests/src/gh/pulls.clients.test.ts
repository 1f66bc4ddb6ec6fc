import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { must, ...driver } = driverFor(server);
const vault = "/repos/acme/vault";

/** bo works in a clone of acme/vault. */
const as = (token) => ({
  cwd: join(server.home, "vault"),
  env: { GH_ENTERPRISE_TOKEN: token, FORGELINE_TOKEN: token },
});
const [bo, ada] = [as("bo-classic"), as("ada-admin")];
const gh = (line, who = bo) => driver.gh(line, who);
const json = async (line, who) => JSON.parse(await gh(line, who));
const refusal = (line, who = bo) => driver.refusal(line, who);
const shell = async (script, who = bo) => (await server.run("sh", ["-ec", script], who)).stdout;
const pull = (number) => must(`GET ${vault}/pulls/${number}`);
const tested = (number) => expect.poll(() => pull(number), { timeout: 20_000 }).toMatchObject({ mergeable: true });

/** Opens a pull request without gh, and gives its number. */
async function opened(branch) {
  const { object } = await must(`GET ${vault}/git/ref/heads/main`);
  await must(`POST ${vault}/git/refs`, { ref: `refs/heads/${branch}`, sha: object.sha });
  await must(`PUT ${vault}/contents/${branch}.txt`, { message: `Add ${branch}`, content: btoa(branch), branch });
  const { number } = await must(`POST ${vault}/pulls`, { title: `Add ${branch}`, head: branch, base: "main" });
  await tested(number);
  return number;
}

await server.run("gh", ["repo", "clone", "acme/vault"]);
await must(`PUT ${vault}/collaborators/dee`, { permission: "pull" });
await must(`POST ${vault}/issues`, { title: "No map" });
await must(`POST ${vault}/milestones`, { title: "v1" });
await must(`POST ${vault}/labels`, { name: "maps" });

test("create, edit, ready and comment find the branch's pull request", async () => {
  const url = await shell(`git switch -qc map; echo north > map.txt; git add .; git commit -qm 'Add a map' -m 'Fixes #1'
    git push -qu origin map > /dev/null; gh pr create --fill --draft -l maps -a @me -m v1 -r dee`);
  expect(await pull(2)).toMatchObject({
    html_url: url.trim(),
    title: "Add a map",
    draft: true,
    labels: [{ name: "maps" }],
    assignees: [{ login: "bo" }],
    milestone: { title: "v1" },
    requested_reviewers: [{ login: "dee" }],
  });
  expect(await refusal("pr create --fill")).toContain("already exists");

  await gh(
    "pr edit --title Map --remove-assignee bo --add-assignee ada --remove-reviewer dee --add-reviewer acme/core",
  );
  await gh("pr ready");
  expect(await pull(2)).toMatchObject({
    title: "Map",
    draft: false,
    assignees: [{ login: "ada" }],
    requested_reviewers: [],
    requested_teams: [{ slug: "core" }],
  });
  await gh("pr comment --body Redy");
  await gh("pr comment --edit-last --body Ready");
  expect(await must(`GET ${vault}/issues/2/comments`)).toMatchObject([{ body: "Ready" }]);
});

test("review, checks, diff, status and view show what stands in the way", async () => {
  await must(`PUT ${vault}/branches/main/protection`, {
    required_status_checks: { strict: false, contexts: ["build"] },
    required_pull_request_reviews: { required_approving_review_count: 1 },
    enforce_admins: false,
    restrictions: null,
  });
  const { head } = await pull(2);
  await must(`POST ${vault}/statuses/${head.sha}`, { context: "build", state: "failure" });
  await must(`POST ${vault}/statuses/${head.sha}`, { context: "style", state: "success" });
  await gh("pr review 2 --request-changes --body South", ada);
  await tested(2);

  const [own, checks, required, diff, status, view] = await Promise.all([
    refusal("pr review --approve"),
    refusal("pr checks"),
    json("pr checks --required --json name,state,bucket,link,event,workflow,description,startedAt,completedAt"),
    gh("pr diff"),
    gh("pr status --conflict-status"),
    gh("pr view --comments"),
  ]);
  expect(own).toContain("Can not approve your own pull request");
  expect(checks).toMatch(/build\tfail.*style\tpass/s);
  expect(required).toMatchObject([{ name: "build", state: "FAILURE" }]);
  expect(diff).toContain("+north");
  expect(status).toMatch(/Created by you\s+#2 +Map \[map\]\s+.*1\/2 checks failing.*Changes requested/);
  expect(view).toMatch(/Ready.*changes requested.*South/s);
});

test("view and list give every JSON field", async () => {
  const fields = (await refusal("pr view --json")).match(/(?<=^ {2})\w+$/gm);
  expect(fields).toContain("mergeStateStatus");
  const [viewed, listed, searched, rest] = await Promise.all([
    json(`pr view --json ${fields}`),
    json(`pr list --base main --json ${fields}`),
    gh("pr list --label maps --author bo"),
    pull(2),
  ]);
  expect(viewed).toMatchObject({
    id: rest.node_id,
    fullDatabaseId: String(rest.id),
    state: "OPEN",
    author: { login: "bo" },
    headRefOid: rest.head.sha,
    headRepository: { name: "vault" },
    mergeable: "MERGEABLE",
    mergeStateStatus: "BLOCKED",
    potentialMergeCommit: { oid: rest.merge_commit_sha },
    reviewDecision: "CHANGES_REQUESTED",
    closingIssuesReferences: [{ number: 1 }],
    commits: [{ messageHeadline: "Add a map" }],
    files: [{ path: "map.txt", additions: 1 }],
    latestReviews: [{ author: { login: "ada" }, state: "CHANGES_REQUESTED" }],
    reviewRequests: [{ slug: "acme/core" }],
    statusCheckRollup: expect.arrayContaining([expect.objectContaining({ context: "build" })]),
  });
  expect(listed).toMatchObject([{ id: viewed.id, files: viewed.files, mergeStateStatus: "BLOCKED" }]);
  expect(searched).toMatch(/^2\tMap\tmap\tOPEN/);
});

test("merge --auto waits for the rules, and --admin does not", async () => {
  expect(await refusal("pr merge --merge")).toContain("the base branch policy prohibits the merge");
  await must(`PATCH ${vault}`, { allow_auto_merge: true });
  await gh("pr merge --auto --merge");
  await gh("pr merge --disable-auto");
  expect((await pull(2)).auto_merge).toBeNull();
  await gh("pr merge --auto --squash --subject Mapped --author-email bo@example.com");
  await gh("pr review 2 --approve", ada);
  await must(`POST ${vault}/statuses/map`, { context: "build", state: "success" });
  await expect.poll(() => pull(2), { timeout: 20_000 }).toMatchObject({ merged: true });
  expect((await must(`GET ${vault}/commits/main`)).commit).toMatchObject({
    message: expect.stringMatching(/^Mapped/),
    author: { email: "bo@example.com" },
  });

  const number = await opened("urgent");
  expect(await refusal(`pr merge ${number} --rebase --admin`)).toContain("approving review");
  await gh(`pr merge ${number} --rebase --admin`, ada);
  expect(await pull(number)).toMatchObject({ merged_by: { login: "ada" } });
  await must(`DELETE ${vault}/branches/main/protection`);
});

test("revert, update-branch, checkout, and merge --delete-branch", async () => {
  const other = await opened("other");
  const number = Number((await gh("pr revert 2")).split("/").at(-1));
  await gh(`pr merge ${other} --squash`);
  await gh(`pr update-branch ${number}`);
  await tested(number);
  expect(await shell(`gh pr checkout ${number} > /dev/null; git branch --show-current; ls`)).toBe(
    "revert-2-map\nother.txt\nplans.txt\nurgent.txt\n",
  );
  expect(await refusal(`pr merge --merge --match-head-commit ${"0".repeat(40)}`)).toContain("Head branch was modified");
  await gh("pr merge --merge --delete-branch");
  expect(await shell("git branch --show-current; ls; git ls-remote origin 'revert*'")).toBe(
    "main\nother.txt\nplans.txt\nurgent.txt\n",
  );
});

test("a pull request from a fork is created, locked, closed and reopened", async () => {
  const cy = { ...as("cy-classic"), cwd: server.home };
  await shell(
    `gh repo fork acme/widgets --clone; cd widgets; git switch -c idea; git commit --allow-empty -m Idea
    git push -u origin idea; gh pr create --fill; gh pr ready --undo`,
    cy,
  );
  const state = () => must("GET /repos/acme/widgets/pulls/1");
  await gh("pr lock 1 -R acme/widgets --reason too_heated");
  await gh("pr close 1 -R acme/widgets --comment Later");
  expect(await state()).toMatchObject({ head: { label: "cy:idea" }, draft: true, locked: true, state: "closed" });
  await gh("pr unlock 1 -R acme/widgets");
  await gh("pr reopen 1 -R acme/widgets");
  expect(await state()).toMatchObject({ locked: false, state: "open", comments: 1 });
});
