import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { gh, json, refusal, must } = driverFor(server);
const [name, repo] = ["acme/tracker", "/repos/acme/tracker"];
const R = `--repo ${name}`;
await must("POST /orgs/acme/repos", { name: "tracker", auto_init: true });
await must("POST /orgs/acme/repos", { name: "gadgets" });
await must(`POST ${repo}/milestones`, { title: "Soon" });

/** gh lists them when it is asked for one that it does not know. */
const fieldsOf = async (line) => (await refusal(`${line} --json nothing`)).match(/(?<=^ {2})\w+$/gm);

test("label create, edit, list, clone and delete", async () => {
  await gh(`label create speed --color 00ff00 --description Slowness ${R}`);
  expect(await refusal(`label create speed ${R}`)).toContain("already exists");
  await gh(`label edit speed --name pace ${R}`);
  const fields = await fieldsOf(`label list ${R}`);
  const [label, ...others] = await json(`label list --search slowness --json ${fields} ${R}`);
  expect([Object.keys(label), others]).toEqual([fields, []]);
  expect(label).toMatchObject({ name: "pace", color: "00ff00", isDefault: false });
  expect(await gh(`label list --sort name --order desc --limit 2 ${R}`)).toMatch(/^wontfix\t.*\nquestion\t.*\n$/);

  await gh(`label clone ${name} --repo acme/gadgets`);
  expect(await must("GET /repos/acme/gadgets/labels/pace")).toMatchObject({ description: "Slowness" });
  await gh(`label delete pace --yes ${R}`);
  expect((await server.api(`GET ${repo}/labels/pace`)).status).toBe(404);
});

test("issue create, list, status and view", async () => {
  expect(await gh(`issue create --title Wobble --body @ada --label bug --assignee @me --milestone Soon ${R}`)).toBe(
    `${server.url}/${name}/issues/1\n`,
  );
  await gh(`issue create --title Squeak --body Loud ${R}`);
  expect(await gh(`issue list ${R}`)).toMatch(/^2\tOPEN\tSqueak.*\n1\tOPEN\tWobble\tbug/);
  for (const filter of ["--assignee @me", "--mention ada", "--label bug", "--milestone Soon", "--search wobble"])
    expect(await json(`issue list ${filter} --json number ${R}`), filter).toEqual([{ number: 1 }]);
  expect(await gh(`issue status ${R}`)).toMatch(/assigned to you\n.*Wobble.*mentioning you\n.*Wobble.*Squeak/s);
  expect(await gh(`issue view 1 ${R}`)).toMatch(/title:\tWobble.*labels:\tbug.*assignees:\tada.*milestone:\tSoon/s);

  const fields = await fieldsOf(`issue view 1 ${R}`);
  const viewed = await json(`issue view 1 --json ${fields} ${R}`);
  expect(Object.keys(viewed)).toEqual(fields);
  expect(viewed).toMatchObject({ id: (await must(`GET ${repo}/issues/1`)).node_id, author: { login: "ada" } });
  expect(await json(`issue list --assignee ada --json ${fields} ${R}`)).toEqual([viewed]);
  expect(await refusal(`issue view 9 ${R}`)).toContain("Could not resolve to an issue or pull request");
});

test("issue comment adds, edits and deletes the last comment", async () => {
  expect(await gh(`issue comment 1 --body First ${R}`)).toContain("/issues/1#issuecomment-");
  await gh(`issue comment 1 --edit-last --body Second ${R}`);
  expect(await gh(`issue view 1 --comments ${R}`)).toMatch(/edited:\ttrue.*Second/s);
  await gh(`issue comment 1 --delete-last --yes ${R}`);
  expect(await must(`GET ${repo}/issues/1/comments`)).toEqual([]);
});

test("issue edit, close, reopen, lock and unlock", async () => {
  const issue = () => must(`GET ${repo}/issues/1`);
  const changes = "--add-label question --remove-label bug --remove-assignee ada --remove-milestone";
  await gh(`issue edit 1 --title Shake ${changes} ${R}`);
  expect(await issue()).toMatchObject({
    title: "Shake",
    labels: [{ name: "question" }],
    assignees: [],
    milestone: null,
  });
  await gh(`issue edit 1 --add-assignee ada --milestone Soon ${R}`);
  expect(await issue()).toMatchObject({ body: "@ada", assignees: [{ login: "ada" }], milestone: { title: "Soon" } });

  await server.run("gh", ["issue", "close", "1", "--reason", "not planned", "--comment", "Later", "--repo", name]);
  expect(await issue()).toMatchObject({ state: "closed", state_reason: "not_planned", comments: 1 });
  await gh(`issue reopen 1 ${R}`);
  await gh(`issue lock 1 --reason too_heated ${R}`);
  expect(await issue()).toMatchObject({ state: "open", active_lock_reason: "too heated" });
  await gh(`issue unlock 1 ${R}`);
  await gh(`issue close 1 --duplicate-of 2 ${R}`);
  expect(await issue()).toMatchObject({ locked: false, state_reason: "duplicate" });
});

test("issue pin, unpin, develop, transfer and delete", async () => {
  await gh(`issue pin 2 ${R}`);
  expect(await json(`issue view 2 --json isPinned ${R}`)).toEqual({ isPinned: true });
  await gh(`issue unpin 2 ${R}`);
  expect(await json(`issue view 2 --json isPinned ${R}`)).toEqual({ isPinned: false });

  expect(await gh(`issue develop 2 ${R}`)).toContain(`${name}/tree/2-squeak`);
  const inClone = { cwd: join(server.home, "tracker") };
  await gh(`repo clone ${name}`);
  await gh("issue develop 2 --name oil --base 2-squeak --checkout", inClone);
  expect((await server.run("git", ["branch", "--show-current"], inClone)).stdout).toBe("oil\n");
  expect(await gh(`issue develop 2 --list ${R}`)).toMatch(/^2-squeak\t.*\noil\t/);

  const url = (await gh(`issue transfer 2 acme/gadgets ${R}`)).trim();
  expect(await json(`issue view ${url} --json title`)).toEqual({ title: "Squeak" });
  await gh(`issue delete 1 --yes ${R}`);
  expect((await server.api(`GET ${repo}/issues/1`)).status).toBe(410);
});

test("issue create and edit with a type, a parent and blockers", async () => {
  await must("POST /orgs/acme/repos", { name: "plans" });
  const P = "--repo acme/plans";
  for (const title of ["Whole", "First"]) await gh(`issue create --title ${title} --body Soon ${P}`);
  await gh(`issue create --title Part --body Soon --type bug --parent 1 --blocked-by 2 ${P}`);
  const view = () => json(`issue view 3 --json issueType,parent,blockedBy ${P}`);
  expect(await view()).toMatchObject({
    issueType: { name: "Bug" },
    parent: { number: 1 },
    blockedBy: { totalCount: 1 },
  });
  expect(await json(`issue list --type Bug --json number ${P}`)).toEqual([{ number: 3 }]);
  await gh(`issue edit 3 --type Task --remove-parent --remove-blocked-by 2 ${P}`);
  expect(await view()).toMatchObject({ issueType: { name: "Task" }, parent: null, blockedBy: { totalCount: 0 } });
});
