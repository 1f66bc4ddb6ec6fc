import { registerRunner } from "@forgeline/client/runner";
import { afterAll, beforeEach, expect, test } from "vitest";
import { startTestServer } from "./start.ts";

const seed = new URL("../../../../examples/acme.yaml", import.meta.url);
const launched = [];

/** Registers as the real runner does, and leaves the jobs to the test. */
async function launchRunner({ url, token, labels = ["ubuntu-latest"] }) {
  const name = `runner-${launched.length + 1}`;
  const runner = await registerRunner({ baseUrl: url, token, name, labels });
  const close = async () => {
    runner.knownAtClose ??= (await runner.client.POST("/ext/runner/claim")).response.status !== 401;
  };
  const done = new Promise((_, reject) => Object.assign(runner, { fail: reject }));
  launched.push(runner);
  return { id: runner.id, name, done, close };
}

const forge = await startTestServer({ seed }, { launchRunner });
beforeEach(() => forge.reset());
afterAll(() => forge.close());

async function post(path, body) {
  const init = { method: "POST", headers: { Authorization: "token ada-admin" }, body: JSON.stringify(body) };
  expect((await forge.fetch(`/repos/acme/widgets/actions/${path}`, init)).ok).toBe(true);
}
const dispatch = () => post("workflows/ci.yml/dispatches", { ref: "main" });
const now = { timeout_ms: 0 };
const lateness = (filter) => forge.waitForRun(filter, now).catch(({ message }) => message);

test("a wait that times out says what the run is waiting for", async () => {
  expect(await lateness()).toContain("There is no run at all.");
  await dispatch();
  expect(await lateness({ event: "push" })).toMatch(
    /^No run matched.*\n.*ci.yml of acme\/widgets, for workflow_dispatch/,
  );
  expect(await lateness()).toMatch(
    /\(CI\) is still queued.*\n.*"build".*\[ubuntu-latest\], and the repository has no runner/,
  );
  await forge.startRunner({ repo: "acme/widgets", labels: ["other"] });
  expect(await lateness()).toMatch(/and "runner-\d" has \[self-hosted, .*other\]/);
  await forge.startRunner({ org: "acme" });
  expect(await lateness()).toContain("allows_public_repositories");

  await forge.startRunner({ repo: "acme/widgets" });
  const job = await launched.at(-1).claim();
  await job.step(1, { status: "in_progress" });
  launched.at(-1).fail(new Error("It broke."));
  expect(await lateness()).toMatch(/"build" is running on "runner-\d", in the step ".*\n.*has ended. It broke.$/);
  await expect(forge.startRunner({ repo: "acme/wodgets" })).rejects.toThrow('no repository "acme/wodgets"');
  await expect(forge.startRunner({ org: "ada" })).rejects.toThrow('no organization "ada"');
  await expect(forge.startRunner({})).rejects.toThrow("one of repo and org");
  await expect(forge.waitForRun({ repo: "widgets" })).rejects.toThrow('no repository "widgets"');
  await expect(forge.waitForRun({ brunch: "main" })).rejects.toThrow("brunch");
});

test("each attempt is given once, with its logs, and a reset ends runners and waits", async () => {
  await forge.startRunner({ repo: "acme/widgets" });
  const runner = launched.at(-1);
  const ending = forge.waitForRun({ repo: "acme/widgets", workflow: "ci.yml", branch: "main" }, { timeout_ms: 60_000 });
  await dispatch();
  const job = await runner.claim();
  await job.log("It wobbles\n");
  await job.finish({ conclusion: "failure" });
  const { id, ...run } = await ending;
  expect(run).toMatchObject({ conclusion: "failure", jobs: [{ log: "It wobbles\n" }, { conclusion: "skipped" }] });
  expect(await lateness()).toContain("(failure, returned by an earlier wait)");
  await expect(forge.waitForRun({ id }, { status: "queued" })).rejects.toThrow("is not queued: it ended as failure.");
  await post(`runs/${id}/rerun`);
  expect(await forge.waitForRun({ workflow: "CI" }, { status: "queued" })).toMatchObject({ id, run_attempt: 2 });

  const left = forge.waitForRun({}, { timeout_ms: 60_000 }).catch(({ message }) => message);
  await forge.runJobs();
  await forge.reset();
  expect([await left, runner.knownAtClose]).toEqual(["The server was reset while waiting for a run.", true]);
});
