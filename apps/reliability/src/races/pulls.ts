import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { GitClient } from "../crashes/git-client.ts";
import type { Reply, Server } from "../server.ts";
import { assertStatuses, must, type ReplicaPair } from "./replica-pair.ts";

/** How often each outcome came about. */
export type Tally = Record<string, number>;

const methods = ["merge", "squash", "rebase"];
const git = new GitClient("acme/widgets");

async function addRepo(server: Server, name: string): Promise<string> {
  await must(server, "POST /orgs/acme/repos", { name, auto_init: true });
  return `/repos/acme/${name}`;
}

const tipOf = async (server: Server, repo: string): Promise<string> =>
  (await must(server, `GET ${repo}/git/ref/heads/main`)).object.sha;

const filesOf = async (server: Server, repo: string): Promise<string[]> =>
  (await must(server, `GET ${repo}/git/trees/main`)).tree.map(({ path }: { path: string }) => path);

const addFile = (server: Server, repo: string, branch: string, path: string): Promise<Reply["body"]> =>
  must(server, `PUT ${repo}/contents/${path}`, { message: `Add ${path}`, content: btoa(path), branch });

/** Its one commit adds a file of the branch's name. */
async function addBranch(server: Server, repo: string, branch: string): Promise<void> {
  await must(server, `POST ${repo}/git/refs`, { ref: `refs/heads/${branch}`, sha: await tipOf(server, repo) });
  await addFile(server, repo, branch, branch);
}

async function addPull(server: Server, repo: string, head: string): Promise<Reply["body"]> {
  await addBranch(server, repo, head);
  return must(server, `POST ${repo}/pulls`, { title: head, head, base: "main" });
}

/** The commits that main has pointed at since `start`. */
async function tipsSince(server: Server, repo: string, start: string): Promise<string[]> {
  const tips: string[] = [];
  for (let sha = await tipOf(server, repo); sha !== start; ) {
    tips.push(sha);
    sha = (await must(server, `GET ${repo}/git/commits/${sha}`)).parents[0].sha;
  }
  return tips;
}

export async function raceToMerge(replicas: ReplicaPair, round: number): Promise<Tally> {
  const { one, other } = replicas;
  const repo = await addRepo(one, `merges${round}`);
  const start = await tipOf(one, repo);
  const pulls = await replicas.atOnce(20, (server, n) => addPull(server, repo, `topic${n}`));
  const answers = await replicas.atOnce(20, (first, n) =>
    Promise.all(
      [first, first === one ? other : one].map((server) =>
        server.send(`PUT ${repo}/pulls/${pulls[n].number}/merge`, { merge_method: methods[n % 3] }),
      ),
    ),
  );

  const [commits, files]: [string[], string[]] = [[], ["README.md"]];
  for (const [n, replies] of answers.entries()) {
    const [won, twice] = replies.filter(({ status }) => status === 200);
    assert(!twice, `#${pulls[n].number} was merged twice.`);
    for (const { status, body } of replies.filter((reply) => reply !== won))
      assert.match(`${status} ${body.message}`, /^405 (Base branch was modified|.* already merged)/);
    const pull = await must(other, `GET ${repo}/pulls/${pulls[n].number}`);
    assert.deepEqual([pull.merged, pull.state], won ? [true, "closed"] : [false, "open"]);
    if (!won) continue;
    assert.equal(pull.merge_commit_sha, won.body.sha);
    commits.push(won.body.sha);
    files.push(pull.head.ref);
  }
  assert(commits.length > 0, "No merge succeeded.");
  // Each method moves the base by one commit here, so a lost merge or an unanswered one shows.
  assert.deepEqual((await tipsSince(one, repo, start)).sort(), commits.sort());
  assert.deepEqual((await filesOf(other, repo)).sort(), files.sort());
  const cloned = await git.audit(one, `acme/merges${round}`);
  assert.equal(cloned.get("refs/heads/main"), await tipOf(other, repo));
  return { merged: commits.length, "left open": pulls.length - commits.length };
}

/** Only the first commit of each head has the required status, so the one that is pushed late must never be merged. */
export async function racePushAndMerge({ one, other }: ReplicaPair, round: number): Promise<Tally> {
  const repo = await addRepo(one, `pushes${round}`);
  await must(one, `PUT ${repo}/branches/main/protection`, {
    required_status_checks: { strict: false, contexts: ["ci"] },
    enforce_admins: true,
    required_pull_request_reviews: null,
    restrictions: null,
  });
  const tally = { "merge first": 0, "push first": 0 };
  // The push starts later each time, so that it meets each stage of the merge.
  for (const [n, delay] of [0, 5, 10, 20, 40, 80].entries()) {
    const [merger, pusher] = (n + round) % 2 ? [one, other] : [other, one];
    const { number, head } = await addPull(merger, repo, `topic${n}`);
    await must(pusher, `POST ${repo}/statuses/${head.sha}`, { context: "ci", state: "success" });
    const [merge, push] = await Promise.all([
      merger.send(`PUT ${repo}/pulls/${number}/merge`, { merge_method: methods[(n + round) % 3] }),
      sleep(delay).then(() => addFile(pusher, repo, head.ref, "unchecked")),
    ]);
    const isMerged = merge.status === 200;
    if (!isMerged) assert.match(`${merge.status} ${merge.body.message}`, /^405 .*Required status check "ci"/s);
    const [pull, files] = [await must(pusher, `GET ${repo}/pulls/${number}`), await filesOf(pusher, repo)];
    assert(!files.includes("unchecked"), "A commit was merged without its required check.");
    assert.deepEqual([pull.merged, files.includes(head.ref)], [isMerged, isMerged]);
    assert.equal(pull.head.sha, isMerged ? head.sha : push.commit.sha);
    assert.equal((await must(merger, `GET ${repo}/git/ref/heads/${head.ref}`)).object.sha, push.commit.sha);
    tally[isMerged ? "merge first" : "push first"]++;
  }
  return tally;
}

export async function raceToOpen(replicas: ReplicaPair, round: number): Promise<void> {
  const repo = await addRepo(replicas.one, `openings${round}`);
  await addBranch(replicas.other, repo, "topic");
  const body = { title: "Topic", head: "topic", base: "main" };
  const replies = await replicas.atOnce(10, (server) => server.send(`POST ${repo}/pulls`, body));
  assertStatuses(replies, { 201: 1, 422: 9 });
  for (const { body } of replies.filter(({ status }) => status === 422))
    assert.equal(body.errors[0].message, "A pull request already exists for acme:topic.");
  // Those that lost have left no issue behind, and taken no number.
  assert.equal((await must(replicas.one, `GET ${repo}/issues?state=all`)).length, 1);
  assert.equal((await must(replicas.other, `POST ${repo}/issues`, { title: "Next" })).number, 2);
}
