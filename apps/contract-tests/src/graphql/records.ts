// What the fixtures of the REST suites lack: a record of every type, in widgets and in vault.
import type { Snapshot } from "@forgeline/server";
import { addBranch, addPull, graphql, type Result, World } from "@forgeline/server/test-support";
import { fullSettings, fullSnapshot } from "../fixture.ts";
import { pullIn } from "../fixtures/pulls.ts";
import { marker } from "../marker.ts";

/** A record outside the vault that not everyone may see. REST's answer for `path` says who may. */
export interface Guarded {
  type: string;
  id: string;
  path: string;
  /** In this record, and in nothing else. */
  word: string;
}

interface Place {
  world: World;
  repo: string;
  api: string;
  word: string;
  /** As in `POST issues`, below the repository's path. */
  send(line: string, body?: object, token?: string): Promise<Result["body"]>;
}

function placeOf(world: World, repo: string, word: string): Place {
  const api = `/repos/acme/${repo}`;
  const send: Place["send"] = (line, body, token = "ada") => world.must(line.replace(" ", ` ${api}/`), { body, token });
  return { world, repo, api, word, send };
}

async function mutate(world: World, name: string, input: string): Promise<void> {
  const { errors } = await graphql(world, `mutation { ${name}(input: { ${input} }) { clientMutationId } }`);
  if (errors) throw new Error(`${name}: ${errors[0].message}`);
}

const heart = { content: "heart" };

/** Fills the lists of the fixtures' issue and pull request. */
async function addLinks({ world, repo, word, send }: Place): Promise<void> {
  const { number, head } = await pullIn(world, repo);
  const links = { labels: ["bug"], assignees: ["bo"], milestone: 1 };
  // The vault's issue and commit refer to a public issue, and so stand in its timeline.
  const issue = await send("POST issues", { title: word, body: "See acme/widgets#1 and #1", ...links });
  await mutate(world, "pinIssue", `issueId: "${issue.node_id}"`);
  await mutate(world, "createLinkedBranch", `issueId: "${issue.node_id}", oid: "${head.sha}"`);
  await send(`PATCH issues/${number}`, { body: `Fixes #${issue.number}`, ...links });
  for (const each of [1, number]) {
    const comment = await send(`POST issues/${each}/comments`, { body: word }, "bo");
    await send(`POST issues/comments/${comment.id}/reactions`, heart, "bo");
    await send(`POST issues/${each}/reactions`, heart, "bo");
  }
  const [comment] = await send(`GET pulls/${number}/comments`);
  await send(`POST pulls/comments/${comment.id}/reactions`, heart, "bo");
  await send(`POST pulls/${number}/requested_reviewers`, { team_reviewers: ["core"] });
  await send(`POST statuses/${head.sha}`, { state: "success", context: "ci/build", description: word });
  const tag = await send("POST git/tags", { tag: "annotated", message: word, object: head.sha, type: "commit" });
  await send("POST git/refs", { ref: "refs/tags/annotated", sha: tag.sha });
}

async function addIssueEvents({ world, api, word, send }: Place): Promise<void> {
  const { node_id: repoId } = await world.must(`GET ${api}`);
  const moving = await world.must("POST /repos/acme/gadgets/issues", { body: { title: "Misplaced" } });
  await mutate(world, "transferIssue", `issueId: "${moving.node_id}", repositoryId: "${repoId}"`);

  const { number, node_id } = await send("POST issues", {
    title: "Old",
    labels: ["bug"],
    assignees: ["bo"],
    milestone: 1,
  });
  await send(`PATCH issues/${number}`, { title: word, labels: [], assignees: [], milestone: null });
  await send(`DELETE issues/comments/${(await send(`POST issues/${number}/comments`, { body: word }, "bo")).id}`);
  for (const method of ["PUT", "DELETE"]) await send(`${method} issues/${number}/lock`);
  for (const name of ["pinIssue", "unpinIssue"]) await mutate(world, name, `issueId: "${node_id}"`);
  for (const state of ["closed", "open"]) await send(`PATCH issues/${number}`, { state });
  const original = (await world.must("GET /repos/acme/vault/issues/1")).node_id;
  await mutate(world, "closeIssue", `issueId: "${node_id}", stateReason: DUPLICATE, duplicateIssueId: "${original}"`);
}

/** The first issue stays related in every way. One of its sub-issues, which also blocks it, is in the vault. */
async function addRelations({ world, word, send }: Place): Promise<void> {
  const open = () => send("POST issues", { title: word, type: "Bug" });
  const [first, second, third] = [await send("GET issues/1"), await open(), await open()];
  const hidden = await world.must("POST /repos/acme/vault/issues", { body: { title: marker } });
  async function change(verb: string, { node_id }: Result["body"], other: Result["body"]): Promise<void> {
    await mutate(world, `${verb}SubIssue`, `issueId: "${node_id}", subIssueId: "${other.node_id}"`);
    await mutate(world, `${verb}BlockedBy`, `issueId: "${node_id}", blockingIssueId: "${other.node_id}"`);
  }
  for (const verb of ["add", "remove"]) await change(verb, second, third);
  for (const other of [second, hidden]) await change("add", first, other);
  await change("add", third, first);
  for (const type of ["Task", null]) await send(`PATCH issues/${third.number}`, { type });
}

/** Two pull requests, one upon the other. */
async function addPullEvents({ world, repo, api, word, send }: Place): Promise<void> {
  const open = (branch: string, body: object) => addPull(world, { repo: api, branch, text: word, token: "ada", body });
  await addBranch(world, api, "trunk", "trunk.txt");
  const lower = await open("lower", { base: "trunk" });
  const upper = await open("upper", { draft: true });
  const pull = `pulls/${upper.number}`;
  await send(`PATCH ${pull}`, { base: "lower" });
  for (const method of ["POST", "DELETE"]) await send(`${method} ${pull}/requested_reviewers`, { reviewers: ["bo"] });
  const review = await send(`POST ${pull}/reviews`, { event: "APPROVE" }, "bo");
  await send(`PUT ${pull}/reviews/${review.id}/dismissals`, { message: word });
  await send(`POST ${pull}/requested_reviewers`, { reviewers: ["bo"] });
  const id = `pullRequestId: "${upper.node_id}"`;
  for (const method of ["MERGE", "SQUASH", "REBASE"]) {
    await mutate(world, "enablePullRequestAutoMerge", `${id}, mergeMethod: ${method}`);
    await mutate(world, "disablePullRequestAutoMerge", id);
  }
  for (const name of ["markPullRequestReadyForReview", "convertPullRequestToDraft"]) await mutate(world, name, id);

  const { tree, parents } = await send(`GET git/commits/${upper.head.sha}`);
  const message = `${word} in ${repo}, for #1 and acme/widgets#1`;
  const { sha } = await send("POST git/commits", { message, tree: tree.sha, parents: [parents[0].sha] });
  await send("PATCH git/refs/heads/upper", { sha, force: true });
  await send(`PUT pulls/${lower.number}/merge`);
  await send("DELETE git/refs/heads/lower");
  await world.runJobs();
  await send("POST git/refs", { ref: "refs/heads/lower", sha: lower.head.sha });
}

async function addProtection({ world, api, word }: Place): Promise<void> {
  const { node_id: repoId } = await world.must(`GET ${api}`);
  const actors = JSON.stringify([(await world.must("GET /users/bo")).node_id]);
  const lists = ["push", "reviewDismissal", "bypassPullRequest", "bypassForcePush"].map(
    (list) => `${list}ActorIds: ${actors}`,
  );
  const rules = `requiresStatusChecks: true, requiredStatusCheckContexts: ["${word}"], requiresApprovingReviews: true`;
  const limits = `restrictsPushes: true, restrictsReviewDismissals: true, ${lists}`;
  await mutate(world, "createBranchProtectionRule", `repositoryId: "${repoId}", pattern: "main", ${rules}, ${limits}`);
}

async function addGuarded({ world, repo, api, send }: Place): Promise<Guarded[]> {
  const guarded: Guarded[] = [];
  async function add(type: string, word: string, list: string, body: object): Promise<void> {
    const { id, slug, node_id } = await world.must(`POST ${list}`, { body });
    guarded.push({ type, word, id: node_id, path: `${list}/${slug ?? id}` });
  }
  const { number } = await pullIn(world, repo);
  await add("Team", "quince", "/orgs/acme/teams", { name: "Hidden", description: "quince", privacy: "secret" });
  await world.must(`PUT /orgs/acme/teams/hidden${api}`);
  await send(`POST pulls/${number}/requested_reviewers`, { team_reviewers: ["hidden"] });
  await add("Release", "damson", `${api}/releases`, { tag_name: "v2.0.0", name: "damson", draft: true });
  await world.must(`POST ${guarded.at(-1)?.path}/assets?name=damson.txt`, { body: "damson" });
  const comments = [{ path: "speed.txt", line: 1, body: "medlar" }];
  await add("PullRequestReview", "medlar", `${api}/pulls/${number}/reviews`, { body: "medlar", comments });
  const conditions = {
    ref_name: { include: ["~ALL"], exclude: [] },
    repository_name: { include: ["vault"], exclude: [] },
  };
  await add("RepositoryRuleset", "loquat", "/orgs/acme/rulesets", {
    name: "loquat",
    enforcement: "active",
    conditions,
  });
  return guarded;
}

async function populate(): Promise<{ snapshot: Snapshot; guarded: Guarded[] }> {
  const world = await World.open({ snapshot: await fullSnapshot(), settings: fullSettings });
  const widgets = placeOf(world, "widgets", "speed");
  for (const place of [widgets, placeOf(world, "vault", marker)]) {
    await world.must(`PATCH ${place.api}`, { body: { allow_auto_merge: true, is_template: true } });
    for (const add of [addLinks, addIssueEvents, addRelations, addPullEvents, addProtection]) await add(place);
  }
  await world.must("POST /orgs/acme/teams", {
    body: { name: "Juniors", parent_team_id: (await world.must("GET /orgs/acme/teams/core")).id },
  });
  await world.must("POST /admin/organizations", { body: { login: "initech", admin: "ada" } });
  const bot = await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" });
  await widgets.send(`POST statuses/${(await pullIn(world, "widgets")).head.sha}`, { state: "success" }, bot);
  const guarded = await addGuarded(widgets);
  await world.runJobs();
  const snapshot = await world.forgeline.snapshot();
  await world.close();
  return { snapshot, guarded };
}

let populated: ReturnType<typeof populate> | undefined;

export function graphqlSnapshot(): ReturnType<typeof populate> {
  populated ??= populate();
  return populated;
}
