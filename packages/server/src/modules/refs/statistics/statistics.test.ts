import { expect, test } from "vitest";
import { Checkout } from "../../../test-support/remotes.ts";

const repo = "/repos/bo/notes";
const [day, week] = [86_400, 7 * 86_400];
const seconds = (time) => Date.parse(time) / 1000;
const thisSunday = seconds("2025-12-28");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lines = (count, word = "line") => Array.from({ length: count }, (_, index) => `${word} ${index}\n`).join("");
const write = (path, text) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`;

function commit(email, time, changes = "", branch = "main") {
  const zone = /[+-]\d\d:\d\d$/.exec(time)?.[0].replace(":", "") ?? "+0000";
  const people = `author A <${email}> ${seconds(time)} ${zone}\ncommitter C <dee@example.com> 1700000000 +0000`;
  return `commit refs/heads/${branch}\n${people}\ndata 0\n${changes}`;
}

async function start(context) {
  const local = await Checkout.start(context);
  await local.git("init");
  async function push(commits) {
    expect((await local.attempt(["fast-import", "--quiet"], commits.join(""))).stderr).toBe("");
    await local.git("push", local.url("bo/notes.git", "bo"), "main");
  }
  const ask = (name) => local.world.request(`GET ${repo}/stats/${name}`);
  return { local, world: local.world, push, ask, read: async (name) => (await ask(name)).body };
}

/** What git itself says of each commit but the merges. */
async function numstat(local) {
  const log = await local.git(
    "log",
    "--no-merges",
    "--numstat",
    "--date=format:%w %H",
    "--format=@@%ae %at %ad",
    "main",
  );
  return log
    .split("@@")
    .slice(1)
    .map((entry) => {
      const [head, ...files] = entry.split("\n").filter(Boolean);
      const [email, ...numbers] = head.split(" ");
      const [time, weekday, hour] = numbers.map(Number);
      const column = (index) => sum(files.map((file) => Number(file.split("\t")[index]) || 0));
      return {
        email: email.toLowerCase(),
        time,
        weekday,
        hour,
        a: column(0),
        d: column(1),
        c: files.length > 0 ? 1 : 0,
      };
    });
}

test("the statistics agree with git's log, and follow the clock, the accounts and the branch", async (context) => {
  const { local, world, push, ask, read } = await start(context);
  expect((await ask("contributors")).status).toBe(204);
  expect(await read("participation")).toEqual({ all: Array(52).fill(0), owner: Array(52).fill(0) });
  await push([
    commit("bo@example.com", "2024-11-05T09:00:00Z", write("a", lines(30)) + write("b", lines(7, "b"))),
    commit("cy@example.com", "2025-12-21T00:30:00+05:30", write("a", lines(25)) + write("logo", "\0\n\0\n")),
    commit(
      "stranger@example.org",
      "2025-12-22T10:00:00Z",
      `from refs/heads/main\n${write("c", lines(4, "c"))}`,
      "side",
    ),
    commit("BO@example.com", "2025-12-27T23:30:00-03:30", `D a\n${write("moved", lines(26))}`),
    commit("ada@example.com", "2025-12-29T08:00:00Z", `merge refs/heads/side\n${write("c", lines(4, "c"))}`),
    commit("dee@example.com", "2025-12-30T08:00:00Z"),
    commit("2+bo@users.noreply.invalid", "2026-01-01T08:00:00Z", "D b\n"),
  ]);

  for (const name of ["code_frequency", "punch_card"]) expect(await ask(name)).toMatchObject({ status: 202, body: {} });
  await world.runJobs();

  const log = await numstat(local);
  const within = (commits, from, length) => commits.filter(({ time }) => time >= from && time < from + length);
  const starts = (last, count) => Array.from({ length: count }, (_, index) => last - (count - 1 - index) * week);
  const weeksOf = (commits) =>
    starts(thisSunday, 61).map((w) => {
      const total = (key) => sum(within(commits, w, week).map((entry) => entry[key]));
      return { w, a: total("a"), d: total("d"), c: total("c") };
    });
  const by = (login) => log.filter(({ email }) => email.includes(`${login}@`));
  expect(await read("code_frequency")).toEqual(weeksOf(log).map(({ w, a, d }) => [w, a, 0 - d]));
  expect(await read("contributors")).toMatchObject([
    { author: { login: "cy" }, total: 1, weeks: weeksOf(by("cy")) },
    { author: { login: "bo" }, total: 3, weeks: weeksOf(by("bo")) },
  ]);
  expect(await read("commit_activity")).toEqual(
    starts(thisSunday, 52).map((start) => ({
      week: start,
      total: within(log, start, week).length,
      days: [0, 1, 2, 3, 4, 5, 6].map((index) => within(log, start + index * day, day).length),
    })),
  );
  const weekly = (commits) => starts(seconds("2025-12-26"), 52).map((start) => within(commits, start, week).length);
  expect(await read("participation")).toEqual({ all: weekly(log), owner: weekly(by("bo")) });
  const card = await read("punch_card");
  expect(card).toHaveLength(168);
  expect(card.filter(([, , count]) => count > 0).sort()).toEqual(
    log.map(({ weekday, hour }) => [weekday, hour, 1]).sort(),
  );

  world.advance(week);
  expect((await read("commit_activity")).slice(-2)).toMatchObject([
    { total: 3 },
    { total: 0, week: thisSunday + week },
  ]);
  await world.must("POST /user/emails", { token: "cy", body: ["stranger@example.org"] });
  expect((await read("contributors"))[0].total).toBe(1);
  await world.must("PUT /ext/users/cy/emails/stranger@example.org/verified");
  expect((await read("contributors"))[0].total).toBe(2);

  const author = { name: "Bo", email: "bo@example.com", date: "9999-01-01T00:00:00Z" };
  await world.must(`PUT ${repo}/contents/later`, {
    token: "bo",
    body: { message: "Add", content: btoa("a\n"), author },
  });
  expect((await ask("code_frequency")).status).toBe(202);
  await world.runJobs();
  expect((await read("code_frequency")).at(-1)).toEqual([thisSunday + week, 1, 0]);
});

test("a history of 10,000 commits has its commits counted, and no lines", async (context) => {
  const { world, push, ask, read } = await start(context);
  const time = "2025-12-30T08:00:00Z";
  await push([
    commit("bo@example.com", time, write("a", lines(3))),
    ...Array(9999).fill(commit("bo@example.com", time)),
  ]);
  await ask("contributors");
  // Not the jobs of the push, which would index each commit.
  await world.write((db) => db.deleteFrom("jobs").where("kind", "!=", "compute-statistics").execute());
  await world.runJobs();

  expect(await ask("code_frequency")).toMatchObject({
    status: 422,
    body: { message: expect.stringContaining("10000") },
  });
  expect(await read("contributors")).toMatchObject([{ total: 1, weeks: [{ a: 0, d: 0, c: 1 }] }]);
  expect((await read("commit_activity")).at(-1).total).toBe(10_000);
});
