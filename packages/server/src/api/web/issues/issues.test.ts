import { expect, test } from "vitest";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { startWorld } from "../../../test-support/world.ts";

const api = "/repos/acme/widgets";
const web = "/acme/widgets";
const markup = '<img src=x onerror="a()">';

async function start() {
  const world = await startWorld();
  const send = (request, body?, token = "ada") => world.must(request.replace(" ", ` ${api}`), { token, body });
  const read = async (path) => (await world.request(`GET ${api}${path}`, { token: "ada" })).body;
  return { world, send, read, ada: await signIn(world, "ada") };
}

const taskKeys = ({ html }) => [...html.matchAll(/name="task" value="([^"]+)"/g)].map(([, key]) => key);

test("lists search, count and filter within their repository, and users' text stays text", async () => {
  const { world, send, ada } = await start();
  await send("POST /milestones", { title: markup, description: markup });
  await send("POST /issues", { title: `Wobble ${markup}`, body: markup, labels: [markup], milestone: 1 });
  await send("POST /issues", { title: "Paint" }, "bo");
  await send("PATCH /issues/2", { state: "closed" });
  await addPull(world, { body: { title: "Faster", draft: true } });
  await world.must("POST /repos/acme/vault/issues", { body: { title: "tangerine" } });

  const list = await ada.get(`${web}/issues`);
  expect(list.text).toMatch(/1 open.*1 closed.*Wobble/);
  expect(list.text).not.toMatch(/Paint|Faster/);
  expect((await ada.get(`${web}/pulls`)).text).toMatch(/1 open.*Faster.*Draft/);
  const search = (q) => ada.get(`${web}/issues?${new URLSearchParams({ q })}`);
  expect((await search("is:closed author:bo")).text).toMatch(/0 open.*1 closed.*Paint/);
  expect((await search("sort:created-asc")).text).toMatch(/Wobble.*Paint/);
  const wider = await search("paint) OR repo:acme/vault");
  expect([wider.text.includes("Paint"), wider.text.includes("tangerine")]).toEqual([true, false]);
  expect(await search("colour:red")).toMatchObject({ status: 422, text: expect.stringContaining('"colour:" is not') });
  expect((await ada.get(`${web}/labels/${encodeURIComponent(markup)}`)).text).toContain("Wobble");
  expect((await ada.get(`${web}/labels?q=bug`)).text).toContain("1 label");
  expect((await ada.get(`${web}/milestones?q=none`)).text).toContain("No open milestones match");

  for (const path of [
    "issues?page=1e30&q=%00",
    "issues?page=-1.5",
    "milestones?page=99999999999999999999",
    "issues/1?page=9",
  ])
    expect((await ada.get(`${web}/${path}`)).status).toBeLessThan(500);

  const cy = await signIn(world, "cy");
  for (const path of ["issues", "issues/1", "issues/new", "labels", "milestones", "milestone/1"]) {
    const { text, html } = await ada.get(`${web}/${path}`);
    expect(text).toContain(markup);
    expect(html).not.toMatch(/<img[^>]*onerror/);
    const [hidden, absent] = [await cy.get(`/acme/vault/${path}`), await cy.get(`/acme/absent/${path}`)];
    expect([hidden.status, hidden.html]).toEqual([404, absent.html]);
  }
  expect((await ada.get(`${web}/issues/3`)).path).toBe(`${web}/pull/3`);
});

test("a person opens, edits, triages, reacts to, closes and reopens an issue", async () => {
  const { send, read, ada } = await start();
  await send("POST /milestones", { title: "Steady" });
  const form = await ada.get(`${web}/issues/new?labels=bug&body=Kept`);
  const blank = await form.submit("Open issue", { title: " " });
  expect(blank.status).toBe(422);
  let page = await blank.submit("Open issue", { title: "Wobble" });
  expect(await read("/issues/1")).toMatchObject({ title: "Wobble", body: "Kept", labels: [{ name: "bug" }] });

  await send("POST /issues/1/labels", ["question"]);
  await page.submit("Save labels", { label: [], other_label: "speed" });
  await page.submit("Save assignees", { assignee: "bo" });
  await page.submit("Save milestone", { milestone: "1" });
  await page.submit("Save title", { title: "Wobbles" });
  await page.submit("/body/reactions", { content: "heart" });
  page = await page.submit("Close issue", { comment: "No **time**", reason: "not_planned" });
  expect(await read("/issues/1")).toMatchObject({
    title: "Wobbles",
    labels: [{ name: "question" }, { name: "speed" }],
    assignees: [{ login: "bo" }],
    milestone: { number: 1 },
    reactions: { heart: 1 },
    state_reason: "not_planned",
  });
  expect(page.text).toMatch(
    /removed the label bug.*assigned bo.*Steady.*from Wobble to Wobbles.*No time.*closed this as not planned/,
  );

  const editor = await ada.get(`${web}/issues/1?edit=issuecomment-1`);
  await send("PATCH /issues/comments/1", { body: "Newer" });
  const conflict = await editor.submit("Save", { body: "Mine" });
  expect([conflict.status, (await read("/issues/comments/1")).body]).toEqual([409, "Newer"]);
  expect((await conflict.submit("Save")).text).toMatch(/edited.*Mine/);
  await page.submit("❤️ 1");
  await page.submit("Reopen issue");
  expect(await read("/issues/1")).toMatchObject({ state: "open", comments: 1, reactions: { heart: 0 } });
});

test("a box of a task list changes its own mark, and only in the text that was shown", async () => {
  const { world, send, read, ada } = await start();
  const body =
    "```\r\n- [ ] code\r\n```\r\n<!--\r\n- [ ] hidden\r\n-->\r\n\r\n - [ ] <!-- rebase=a -->One [ ]\r\n\r\n> 1. [X] Two\r\n";
  await send("POST /issues", { title: "Dashboard", body }, "bo");
  await send("POST /issues/1/comments", { body: "- [ ] Three" }, "bo");
  const page = await ada.get(`${web}/issues/1`);
  const [one, two, three] = taskKeys(page);
  expect(page.html).toMatch(/form="tasks-of-issue-1".*<form[^>]* id="tasks-of-issue-1"/s);
  const ticked = await page.submit("/body/tasks", { task: one });
  expect((await page.submit("/body/tasks", { task: two })).status).toBe(409);
  await ticked.submit("/body/tasks", { task: taskKeys(ticked)[1] });
  expect((await read("/issues/1")).body).toBe(body.replace("[ ] <!--", "[x] <!--").replace("[X]", "[ ]"));
  await page.submit("/comments/1/tasks", { task: three });
  expect((await read("/issues/comments/1")).body).toBe("- [x] Three");
  expect(taskKeys(await (await signIn(world, "cy")).get(`${web}/issues/1`))).toEqual([]);
});

test("forms show only to who can use them, and a refusal saves nothing", async () => {
  const { world, send, read, ada } = await start();
  await send("POST /issues", { title: "Wobble" });
  const path = `${web}/issues/1`;
  const stranger = await visitor(world).get(path);
  expect([stranger.forms, stranger.text]).toEqual([[], expect.stringContaining("Sign in to comment")]);

  const cy = await signIn(world, "cy");
  const page = await cy.get(path);
  expect(page.forms).toEqual(["/logout", `${path}/body/reactions`, `${path}/comments`]);
  const refused = await page.submit("Comment", { comment: "My words", state: "closed" });
  expect(refused).toMatchObject({ status: 403, text: expect.stringMatching(/triage access.*My words/) });
  for (const part of ["labels", "assignees", "milestone", "title"])
    expect((await cy.post(`${path}/${part}`, { title: "Mine", label: "bug" })).status).toBe(403);
  expect(await read("/issues/1")).toMatchObject({ state: "open", comments: 0, title: "Wobble", labels: [] });

  const weak = await signIn(world, await world.issue({ kind: "classic", user: "ada", scopes: ["user"] }));
  expect(await weak.get(path)).toMatchObject({ forms: ["/logout"], text: expect.stringContaining("cannot comment") });
  for (const part of ["new", "1/comments", "1/body", "1/body/reactions"])
    expect((await weak.post(`${web}/issues/${part}`, { title: "a", comment: "a", content: "eyes" })).status).toBe(403);

  await send("PUT /issues/1/lock", { lock_reason: "resolved" });
  expect((await cy.get(path)).forms).toEqual(["/logout"]);
  expect((await page.submit("Comment", { comment: "Late" })).text).toMatch(/locked as resolved.*Late/);
  await send("PATCH ", { archived: true });
  expect(await ada.get(path)).toMatchObject({ forms: ["/logout"], text: expect.stringContaining("is archived") });
});

test("a number leads to a transferred issue, or says why there is none", async () => {
  const { world, send, read, ada } = await start();
  for (const title of ["Moved", "Deleted"]) await send("POST /issues", { title });
  const gadgets = (await world.request("GET /repos/acme/gadgets")).body.node_id;
  const query = `mutation { transferIssue(input: { issueId: "${(await read("/issues/1")).node_id}", repositoryId: "${gadgets}" }) { clientMutationId }
    deleteIssue(input: { issueId: "${(await read("/issues/2")).node_id}" }) { clientMutationId } }`;
  await world.must("POST /graphql", { body: { query } });
  expect(await ada.get(`${web}/issues/1`)).toMatchObject({
    path: "/acme/gadgets/issues/1",
    text: expect.stringContaining("transferred this"),
  });
  expect(await ada.get(`${web}/issues/2`)).toMatchObject({ status: 410, text: expect.stringContaining("was deleted") });
  await send("PATCH ", { has_issues: false });
  for (const path of ["issues", "issues/new"]) expect((await ada.get(`${web}/${path}`)).status).toBe(410);
  expect((await ada.get(`${web}/pulls`)).status).toBe(200);
});

test("a comment in the middle of a long timeline leaves its anchor on a link to its page", async () => {
  const { send, ada } = await start();
  await send("POST /issues", { title: "Long", labels: Array.from({ length: 100 }, (_, at) => `label ${at}`) });
  await send("POST /issues/1/comments", { body: "Halfway" });
  await send("PATCH /issues/1", { labels: Array.from({ length: 100 }, (_, at) => `other ${at}`) });
  const page = await ada.get(`${web}/issues/1`);
  expect(page.text).toContain("100 more items");
  expect(page.text).not.toContain("Halfway");
  expect(page.html).toContain(`id="issuecomment-1" href="${web}/issues/1?page=2#issuecomment-1"`);
  expect((await ada.get(`${web}/issues/1?page=2`)).text).toMatch(/100 more items.*Halfway.*101 more items/);
});
