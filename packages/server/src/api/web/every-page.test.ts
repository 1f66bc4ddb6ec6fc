// Every page and form, with input that none of our pages would send, and with weak tokens.

import fc from "fast-check";
import { expect, test } from "vitest";
import { signIn } from "../../test-support/pages.ts";
import { addPull } from "../../test-support/pulls.ts";
import { claimNewJob } from "../../test-support/workflows.ts";
import { startWorld } from "../../test-support/world.ts";
import { pageRoutes } from "./router.ts";

const api = "/repos/acme/widgets";
const numbers = ["0", "-1", "1.5", "1e21", "2147483648", "999999999999999", "9".repeat(30)];
const texts = ["", " ", "\0", "a\0b", "%", "%zz", "a\r\nb", "é\u202e😀", "a/../b", "__proto__", '"(', "x".repeat(5000)];
const odd = [...numbers, ...texts];
const queryNames = `actor after at author base before body branch cursor edit environment environments_filter event file
  follow head kind labels login page path period plain q ref result return_to state status tab target_id template title
  type user_code client_id redirect_uri scope`.split(/\s+/);
const oauthPages = ["/login/device", "/login/oauth/authorize", "/settings/apps/new"].flatMap((path) =>
  ["get", "post"].map((method) => ({ method, path })),
);

async function setScene() {
  const world = await startWorld();
  const post = (path, body) => world.must(`POST ${api}/${path}`, { body });
  const hook = { config: { url: "https://hooks.example/plum-hook", secret: "plum-secret" } };
  await post("hooks", hook);
  await world.must("POST /orgs/acme/hooks", { body: { name: "web", ...hook } });
  await post("milestones", { title: "One" });
  await post("issues", { title: "plum-issue", body: "- [ ] Do", labels: ["bug"] });
  await post("issues/1/comments", { body: "plum-issue" });
  await post("releases", { tag_name: "v1.0.0", body: "plum-contents" });
  await post("releases", { tag_name: "v2.0.0", name: "plum-draft", draft: true });
  const content = btoa("plum-contents");
  await world.must(`PUT ${api}/contents/pull_request_template.md`, { body: { message: "Add a template", content } });
  await post("deployments", { ref: "main", required_contexts: [], description: "plum-deployment" });
  await post("rulesets", { name: "One", enforcement: "evaluate", rules: [{ type: "update" }] });
  const { sha } = (await addPull(world)).head;
  await post("pulls/2/comments", { body: "plum-pull", commit_id: sha, path: "topic.txt", line: 1 });
  const comments = [{ path: "topic.txt", line: 1, body: "plum-pending" }];
  await world.must(`POST ${api}/pulls/2/reviews`, { token: "bo", body: { body: "plum-pending", comments } });
  await post(`statuses/${sha}`, { state: "failure", context: "plum-status" });
  const { job } = await claimNewJob(world);
  await job.log("plum-log\n");
  // The first read of a pull request stores whether it can be merged.
  await world.must(`GET ${api}/pulls/2`);
  const gist = await world.must("POST /gists", { token: "bo", body: { files: { "a.md": { content: "One" } } } });
  const params = {
    ...{ owner: "acme", repo: "widgets", org: "acme", login: "acme", team: "core", enterprise: "acme-corp" },
    ...{
      slug: "deploy-bot",
      app: "deploy-bot",
      place: "main/pull_request_template.md",
      file: "main.zip",
      tag: "v1.0.0",
      ref: sha,
    },
    ...{ range: "main...topic", name: "bug", branch: "topic", workflow: "ci.yml", action: "reply" },
    ...{ run: job.run_id, job: job.id, check: job.id, gist: gist.id },
  };
  const fields = {
    ...{ title: "Two", body: "Two", comment: "Two", name: "Two", base: "main", head: "feature/faster", ref: "main" },
    ...{ sha, commit_id: sha, path: "topic.txt", line: "1", position: "1", side: "RIGHT", event: "COMMENT" },
    ...{ state: "closed", reason: "completed", merge_method: "merge", auto_method: "merge", commit_title: "Two" },
    ...{ commit_message: "Two", content: "+1", label: "bug", assignee: "bo", milestone: "1", reviewer: "dee" },
    ...{ comment_id: "1", review_id: "1", environment: "1", scope: "repo", expires: "", owner: "acme", task: "0" },
    ...{ repositories: "widgets", selection: "selected", back: "", version: "", identifier: "fix", intent: "draft" },
    ...{ return_to: "/", decision: "authorize", user_code: "", manifest: "{}", "inputs.level": "1" },
  };
  /** Under the prefix, where no operation is in the way. */
  function addressOf(path, changes = {}) {
    const values = { ...params, number: path.includes("/pull") ? 2 : 1, ...changes };
    const prefix = oauthPages.some((one) => one.path === path) ? "" : "/-";
    return prefix + path.replace(/:(\w+)(\{[^}]*\}+|\?)?/g, (_, name) => values[name] ?? 1);
  }
  return { world, addressOf, fields };
}

async function credentialsOf(world, token) {
  const browser = await signIn(world, token);
  const [, formToken = ""] = /name="authenticity_token" value="([^"]+)"/.exec((await browser.get("/")).html) ?? [];
  return { formToken, headers: { Accept: "text/html", Cookie: browser.cookie } };
}

async function allRows(world) {
  const db = world.forgeline.services.store.read;
  const rows: string[] = [];
  for (const { name } of await db.introspection.getTables())
    for (const row of await db.selectFrom(name).selectAll().execute()) rows.push(name + JSON.stringify(row));
  // A refused request still counts against the rate limits.
  return rows.filter((row) => !row.startsWith("shared_counters")).sort();
}

test("no page fails on odd input, and no refused form writes", async () => {
  const { world, addressOf, fields } = await setScene();
  const { formToken, headers } = await credentialsOf(world, "ada");
  const version = () => world.forgeline.services.store.version();
  const picks = fc.sample(fc.nat(), { seed: 22, numRuns: 5003 });
  let turn = 0;
  const pick = (values) => values[(picks[turn++ % picks.length] ?? 0) % values.length];
  const oddPairs = (names, count) => Array.from({ length: count }, () => [pick(names), pick(odd)]);

  const statuses = new Set();
  // These count wrong guesses beside their transaction, which a marked PostgreSQL store cannot do.
  const guessing = ["/login", "/login/device"];
  for (const path of guessing)
    for (const text of texts) {
      const body = String(new URLSearchParams({ token: text, user_code: text, return_to: text }));
      expect((await world.request(`POST ${path}`, { headers: { Accept: "text/html" }, body })).status).toBeLessThan(
        500,
      );
    }
  await world.mark();
  const stored = await allRows(world);
  for (const { method, path } of [...pageRoutes, ...oauthPages]) {
    if (method === "post" && guessing.includes(path)) continue;
    const names = [...path.matchAll(/:(\w+)/g)].map(([, name]) => name);
    for (let round = 0; round < 6; round++) {
      // Odd input in one place at a time, so that the request gets far.
      const place = ["path", "query", method === "post" ? "form" : "query"][round % 3];
      const oddName = place === "path" && pick([names.at(-1), ...names.slice(2)]);
      const oddPart = encodeURIComponent(pick(odd)).replace("%25", pick(["%", "%25"]));
      const address = addressOf(path, oddName ? { [oddName]: oddPart } : {});
      const query = new URLSearchParams(place === "query" ? oddPairs(queryNames, 12) : []);
      const changed = place === "form" ? oddPairs([...Object.keys(fields), "remove", "had", "other_label"], 12) : [];
      const kept = Object.entries(fields).filter(([name]) => name !== "comment" || round % 2 === 0);
      const form = new URLSearchParams([["authenticity_token", formToken], ...changed, ...kept]);
      const type = pick(["application/x-www-form-urlencoded", "application/json", "multipart/form-data"]);
      const line = `${method.toUpperCase()} ${address}?${query}`;
      const before = await version();
      const { status } = await world.request(line, {
        headers: { ...headers, "Content-Type": type },
        body: method === "post" ? String(form) : undefined,
      });
      const mayHaveWritten = (await version()) !== before;
      if (mayHaveWritten && (status >= 400 || method === "get")) expect(await allRows(world), line).toEqual(stored);
      statuses.add(`${method} ${status}`);
      expect(status, `${line} ${new URLSearchParams(changed)}`).toBeLessThan(500);
      if (mayHaveWritten) await world.rewind();
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining(["get 200", "get 404", "post 303", "post 422"]));
}, 120_000);

test("a token with one permission is shown only what that permission opens", async () => {
  const { world, addressOf } = await setScene();
  await world.must(`PATCH ${api}`, { body: { private: true } });
  const seen = {};
  const permissions = { contents: "read", issues: "write", pull_requests: "write", actions: "read", statuses: "read" };
  for (const [name, level] of Object.entries(permissions)) {
    const spec = { user: "ada", resource_owner: "acme", permissions: { [name]: level } };
    const { formToken, headers } = await credentialsOf(world, await world.issue({ kind: "fine_grained", ...spec }));
    const markers = new Set();
    // An empty form is refused, and its page is then shown in another way.
    for (const { method, path } of pageRoutes.filter(({ path }) => path.startsWith("/:owner"))) {
      const body = method === "post" ? `authenticity_token=${formToken}` : undefined;
      const { text } = await world.request(`${method.toUpperCase()} ${addressOf(path)}`, { headers, body });
      for (const [, marker] of text.matchAll(/plum-(\w+)/g)) markers.add(marker);
    }
    seen[name] = [...markers].sort();
  }
  expect(seen).toEqual({
    contents: ["contents"],
    issues: ["issue"],
    pull_requests: ["pull"],
    actions: ["log"],
    statuses: [],
  });
}, 120_000);
