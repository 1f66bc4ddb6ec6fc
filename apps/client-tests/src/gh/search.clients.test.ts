import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { gh, json, refusal, must } = driverFor(server);
const widgets = "/repos/acme/widgets";

const asBo = { env: { GH_ENTERPRISE_TOKEN: "bo-classic", GH_FORCE_TTY: "200", NO_COLOR: "1" } };

await gh("api -X PUT repos/acme/widgets/subscription -F subscribed=true --silent", asBo);
await must(`POST ${widgets}/issues`, { title: "The widget wobbles", labels: ["bug"], assignees: ["ada"] });
await must(`POST ${widgets}/issues`, { title: "Spinning is slow", assignees: ["bo"] });
await must(`POST ${widgets}/issues/1/comments`, { body: "Can you look, @bo?" });
const { object } = await must(`GET ${widgets}/git/ref/heads/main`);
await must(`POST ${widgets}/git/refs`, { ref: "refs/heads/steady", sha: object.sha });
await must(`PUT ${widgets}/contents/a.txt`, { message: "Steady it", content: "", branch: "steady" });
await must(`POST ${widgets}/pulls`, { title: "Stop the wobble", head: "steady", base: "main" });
await must(`POST ${widgets}/pulls/3/requested_reviewers`, { team_reviewers: ["core"] });
const { commit } = await must(`PUT ${widgets}/contents/b.txt`, { message: "Oil the bearing", content: "" });

/** Searches with every field that gh lists for `--json`. */
async function withEveryField(line) {
  const fields = (await refusal(`search ${line} --json`)).match(/(?<=^ {2})\w+$/gm);
  expect(fields.length).toBeGreaterThan(3);
  return json(`search ${line} --json ${fields.join()}`);
}

test("search issues", async () => {
  const flags = "--repo acme/widgets --repo acme/vault --label bug --assignee @me --state open --match title,body";
  expect(await withEveryField(`issues wobbles ${flags} --no-milestone --no-project --archived=false`)).toMatchObject([
    {
      number: 1,
      author: { login: "ada" },
      assignees: [{ login: "ada" }],
      labels: [{ name: "bug" }],
      isPullRequest: false,
      repository: { nameWithOwner: "acme/widgets" },
    },
  ]);
  expect(
    await json("search issues --owner acme --include-prs --sort created --order asc --json number -- -label:bug"),
  ).toEqual([{ number: 2 }, { number: 3 }]);
  expect(await refusal("search issues --project acme/1")).toContain('"project:" is not supported');
});

test("search prs", async () => {
  const flags = "--base main --head steady --draft=false --merged=false --review none --checks pending";
  expect(await withEveryField(`prs ${flags} --review-requested acme/core`)).toMatchObject([
    { number: 3, state: "open", isDraft: false, isPullRequest: true, url: `${server.url}/acme/widgets/pull/3` },
  ]);
});

test("search repos", async () => {
  const flags =
    "--owner acme --language typescript --visibility public --stars <5 --include-forks false --sort updated";
  expect(await withEveryField(`repos widgets ${flags}`)).toMatchObject([
    { fullName: "acme/widgets", defaultBranch: "main", openIssuesCount: 3, owner: { login: "acme" } },
  ]);
});

test("search commits", async () => {
  expect(await withEveryField("commits bearing --author ada --merge=false --sort author-date")).toMatchObject([
    {
      sha: commit.sha,
      author: { login: "ada" },
      parents: [{ sha: object.sha }],
      repository: { fullName: "acme/widgets" },
    },
  ]);
});

test("search code", async () => {
  expect(await withEveryField("code turns --repo acme/widgets")).toMatchObject([
    { path: "src/spin.ts", textMatches: [{ property: "content" }] },
  ]);
});

test("status shows a user's assignments, review requests, mentions and activity", async () => {
  const status = await gh("status --org acme --exclude acme/vault", asBo);
  expect(status).toMatch(/Assigned Issues.*\n.*acme\/widgets#2 +Spinning is slow/);
  expect(status).toMatch(/Review Requests.*\n.*acme\/widgets#3 +Stop the wobble.*acme\/widgets#1 +Can you look/);
  expect(status).toMatch(/Repository Activity.*acme\/widgets#1 +new issue +The widget wobbles/s);
});
