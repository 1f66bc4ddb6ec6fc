import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../environment.ts";
import { startServer } from "../server.ts";
import {
  conclusionsOf,
  endOf,
  eventually,
  logOf,
  must,
  pushBranch,
  runOf,
  spawnRunner,
  widgets,
  workDirOf,
} from "./driver.ts";

const server = await startServer();
const gh = async (...args: string[]) => (await server.run("gh", [...args, "--repo", "acme/widgets"])).stdout;
const workflow = (text: string) => ({ ".github/workflows/try.yml": text });
const runnerNames = async () =>
  (await must<{ runners: { name: string }[] }>(server, `GET ${widgets}/actions/runners`)).runners.map(
    ({ name }) => name,
  );

const composite = (step: object) => JSON.stringify({ name: "c", runs: { using: "composite", steps: [step] } });
const actions = {
  "outer/action.yml": JSON.stringify({
    name: "o",
    inputs: { list: { description: "l", default: "[1]" } },
    runs: { using: "composite", steps: [{ uses: "./inner", with: { list: `\${{ fromJSON(inputs.list)[0] }}` } }] },
  }),
  "image/action.yml": "{ name: i, runs: { using: docker, image: Dockerfile } }",
  "broken/action.yml": composite({ shell: "bash", run: `echo "ran-$?" \${{ fromJSON(env.NONE) }}` }),
  "show/action.yml": JSON.stringify({
    name: "s",
    inputs: { text: { description: "t" } },
    runs: { using: "composite", steps: [{ shell: "bash", run: `echo 'shown=\${{ inputs.text }}'` }] },
  }),
  "inner/note": "beside",
  "inner/action.yml": composite({
    if: "matrix.size == 2",
    shell: "bash",
    run: `echo inner=\${{ strategy.job-total }} \${{ vars.REGION }} \${{ github.triggering_actor }} $(cat "\${{ github.action_path }}/note" "$GITHUB_ACTION_PATH/note")`,
  }),
};

await gh("secret", "set", "KEY", "--body", `hunter "2%" $HOME&`);
await gh("variable", "set", "REGION", "--body", "eu-west");

test("runs steps with the server's contexts, and reports their states and masked logs", async () => {
  const hostile = "--env FROM_ACTRC=yes\n";
  mkdirSync(join(server.home, ".config", "act"), { recursive: true });
  for (const file of [".actrc", ".config/act/actrc"]) writeFileSync(join(server.home, file), hostile);
  writeFileSync(join(server.home, ".env"), "FROM_ACTRC=yes\n");
  const runner = await spawnRunner(server, ["--no-container", "--name", "laptop"], { PRIVATE: "mine" });
  const message = `Fix \${{ secrets.KEY }} and \${{ github.token }}`;
  const text = readFileSync(new URL("steps.yml", import.meta.url), "utf8");
  const sha = await pushBranch(server, "steps", { ...workflow(text), ...actions }, { message });
  const { id, jobs, failure_reason } = await endOf(server, sha);
  expect(failure_reason ?? null).toBeNull();

  const build = jobs["build (it's)"];
  const log = await logOf(server, build);
  expect(conclusionsOf(build), log).toEqual(["success", "skipped", ...Array(5).fill("success")]);
  expect(build?.conclusion, log).toBe("success");
  const { id: repoId } = await must<{ id: number }>(server, `GET ${widgets}`);
  for (const line of [
    "matrix=it's 1 vars=eu-west by=ada",
    `env=acme/widgets refs/heads/steps ${sha} ada acme/widgets/.github/workflows/try.yml@refs/heads/steps build`,
    `whole=${repoId} true refs/heads/steps`,
    "key=*** (18)",
    "api=1",
    "hash=.",
    `exact=${message} ${message} 1`.replaceAll("$", "S"),
    "runner=[] files=[] home=[]",
    "mask=***",
    "##[group]Details",
    `composite=${message} acme/widgets ${sha} ${id} ada`,
    "script=inner",
    "post ran",
    "last words",
    `copy=${message} outcome=failure in=sub`,
  ]) {
    expect(log).toContain(`\n${line}\n`);
  }
  expect(log).not.toMatch(/hunter|emases|ghs_/);
  expect(/^act=.*--json.*/m.exec(log)?.[0]).not.toContain("***");
  expect(await gh("run", "view", String(id), "--log")).toContain("build (it's)\tScript\tscript=inner\n");
  expect(await must(server, `GET ${widgets}/check-runs/${build?.id}/annotations`)).toContainEqual(
    expect.objectContaining({ path: "a.js", start_line: 3, message: "Careful" }),
  );

  const [deployment] = await must<{ id: number }[]>(server, `GET ${widgets}/deployments`);
  expect(await must(server, `GET ${widgets}/deployments/${deployment?.id}/statuses`)).toContainEqual(
    expect.objectContaining({ state: "success", environment_url: "https://preview.example/steps" }),
  );

  expect(conclusionsOf(jobs.test)).toEqual(["failure", "skipped", "success", "failure", "failure", "failure"]);
  const failed = await logOf(server, jobs.test);
  expect(failed).toContain(`needs=1.2 3|${message} [ "success" ]\n`);
  expect(failed).toContain("\nrecovering [] 12345678901 success\n");
  expect(failed).toContain("Process completed with exit code 3.");
  expect(failed).toContain("\n3000\nend\n");
  expect(failed).toContain("longer than its timeout-minutes");
  expect(failed).toContain("Check that its working-directory exists.");
  const used = await logOf(server, jobs["actions (2)"]);
  expect(used.match(/^inner=.*/gm), used).toEqual(Array(2).fill("inner=1 eu-west ada besidebeside"));
  expect(used).toContain("\nchanged=[]\n");
  expect(used).toContain(`\nlater=\${{ secrets.KEY }}\n`);
  expect(used).toContain(`\nshown=\${{ secrets.KEY }}\n`);
  expect(conclusionsOf(jobs["actions (2)"])?.[7]).toBe("failure");
  expect(used).not.toMatch(/ran-0|add-mask/);
  expect(used).toContain("A step put an expression into the variable LATER");
  expect(jobs["actions (2)"]?.conclusion).toBe("failure");
  expect(await logOf(server, jobs["passed-on"])).toContain("An output that this step is given holds an expression");
  expect(conclusionsOf(jobs["passed-on"])).toEqual(["success", "failure", "success"]);
  expect(conclusionsOf(jobs.expression)).toEqual(["skipped", "failure", "skipped", "success"]);
  expect(await logOf(server, jobs.expression)).toMatch(/^(?!.*ran-0).*::error::An expression of this step could not/s);
  expect(jobs.output?.conclusion).toBe("failure");
  expect(await logOf(server, jobs.built)).toContain("uses ./image, but this runner was started with --no-container");
  expect(jobs.boxed?.conclusion).toBe("failure");
  expect(await logOf(server, jobs.boxed)).toContain(
    'uses "container", but this runner was started with --no-container',
  );

  expect(await runnerNames()).toContain("laptop");
  expect(await runner.stop()).toBe(0);
  expect(await runnerNames()).not.toContain("laptop");
  expect(readdirSync(workDirOf(server))).toEqual([]);
});

/** A job that starts a daemon and a process without variables, prints their ids, and waits. */
async function startWaiting(label: string, branch: string = label) {
  const sha = await pushBranch(
    server,
    branch,
    workflow(`
on: push
jobs:
  wait:
    runs-on: ${label}
    steps:
      - run: |
          daemon=$(node -p 'const c = require("child_process").spawn("sleep", ["170"], { detached: true, stdio: "ignore" }); c.unref(); String(c.pid)')
          env -i sleep 170 &
          echo $! > pid
          echo "pids $$ $daemon $! \${{ secrets.KEY != '' }}"
          wait
      - run: echo never
      - if: cancelled()
        run: |
          for try in $(seq 200); do ps -o stat= -p $(cat pid) | grep -qv Z || exit 0; sleep 0.05; done
          exit 1
`),
  );
  const pids = await eventually(async () => {
    const log = await logOf(server, (await runOf(server, sha)).jobs.wait);
    const found = /^pids (\d+) (\d+) (\d+)/m.exec(log)?.slice(1);
    if (!found) throw new Error(log);
    return found;
  });
  async function alive() {
    const { stdout } = await server.run("ps", ["-o", "stat=", "-p", pids.join(",")], { mayFail: true });
    return stdout.split("\n").filter((state) => /^\s*[^Z\s]/.test(state)).length;
  }
  return { sha, alive };
}

test("cancelling, stopping and the next start after a kill each leave nothing, and spare a live runner", async () => {
  const flags = (label: string) => ["--no-container", "--labels", label];
  const [, killed] = await Promise.all([spawnRunner(server, flags("one")), spawnRunner(server, flags("two"))]);
  const [one, two] = await Promise.all([startWaiting("one"), startWaiting("two")]);
  const keysOnDisk = async () =>
    (await server.run("grep", ["-rlD", "skip", "hunter", workDirOf(server)], { mayFail: true })).stdout.match(/\n/g) ??
    [];
  expect(await keysOnDisk()).toHaveLength(2);

  await killed.stop("SIGKILL");
  expect(await two.alive()).toBe(3);
  const next = await spawnRunner(server, flags("three"));
  expect([await one.alive(), await two.alive()]).toEqual([3, 0]);
  expect((await runOf(server, two.sha)).jobs.wait?.conclusion).toBe("failure");
  expect(await keysOnDisk()).toHaveLength(1);

  const running = await runOf(server, one.sha);
  expect(running.jobs.wait?.steps[0]?.status).toBe("in_progress");
  await gh("run", "cancel", String(running.id));
  const three = await startWaiting("three");
  const { jobs } = await endOf(server, one.sha);
  expect(jobs.wait?.conclusion).toBe("cancelled");
  expect(conclusionsOf(jobs.wait)).toEqual(["cancelled", "skipped", "success"]);
  expect([await one.alive(), await three.alive()]).toEqual([0, 3]);

  const forced = await startWaiting("one", "forced");
  await must(server, `POST ${widgets}/actions/runs/${(await runOf(server, forced.sha)).id}/force-cancel`);
  await eventually(async () => expect([await forced.alive(), (await keysOnDisk()).length]).toEqual([0, 1]));

  expect(await next.stop("SIGINT")).toBe(0);
  const stopped = (await runOf(server, three.sha)).jobs.wait;
  expect(stopped?.conclusion).toBe("failure");
  expect(await logOf(server, stopped)).toContain("The runner was stopped.");
  expect(await three.alive()).toBe(0);
  expect(await keysOnDisk()).toHaveLength(0);
});

test("a fork's job needs a runner that allows it, and its files change neither it nor a later job", async () => {
  await must(server, `PUT ${widgets}/actions/permissions/fork-pr-contributor-approval`, {
    approval_policy: "all_external_contributors",
  });
  const issued = await server.run(process.execPath, [
    ...[cli, "token", "create", "--data", server.data],
    ...["--user", "cy", "--scopes", "repo,workflow"],
  ]);
  const token = issued.stdout.trim();
  await must(server, `POST ${widgets}/forks`, {}, token);
  const report = `echo "seen=[$PLANTED\${{ secrets.PLANTED }}\${{ vars.PLANTED }}\${{ inputs.PLANTED }}] key=\${{ secrets.KEY != '' }}"`;
  const files = {
    ".actrc": "--env PLANTED=actrc\n",
    ...Object.fromEntries([".env", ".secrets", ".vars", ".input"].map((name) => [name, `PLANTED=${name}\n`])),
    ...workflow(`
on: pull_request
permissions: write-all
jobs:
  fork:
    runs-on: shared
    strategy: { matrix: { turn: [1, 2] } }
    steps:
      - uses: actions/checkout@v4
      - run: |
          ${report}
          git push origin HEAD:refs/heads/planted || echo "push refused"
          for folder in ~ ~/.config/act ../../../work; do cp .actrc .env .secrets .vars .input $folder; done
          cp .actrc ~/.config/act/actrc
`),
  };
  const sha = await pushBranch(server, "offer", files, { repo: "/repos/cy/widgets", token });
  await must(server, `POST ${widgets}/pulls`, { title: "Mine", head: "cy:offer", base: "main" }, token);
  await must(server, `POST ${widgets}/actions/runs/${(await eventually(() => runOf(server, sha))).id}/approve`);

  // This job is queued later, so a runner that takes it has passed over the fork's.
  const careful = await spawnRunner(server, ["--no-container", "--labels", "shared"]);
  const own = workflow(
    JSON.stringify({ on: "push", jobs: { own: { "runs-on": "shared", steps: [{ run: report }] } } }),
  );
  const trusted = await endOf(server, await pushBranch(server, "own", own));
  expect(await logOf(server, trusted.jobs.own)).toContain("\nseen=[] key=true\n");
  expect(Object.values((await runOf(server, sha)).jobs).map(({ status }) => status)).toEqual(["queued", "queued"]);
  await careful.stop();

  await spawnRunner(server, ["--no-container", "--labels", "shared", "--allow-forks"]);
  for (const job of Object.values((await endOf(server, sha)).jobs)) {
    const log = await logOf(server, job);
    expect(job.conclusion, log).toBe("success");
    expect(log).toMatch(/^seen=\[\] key=false$.*^push refused$/ms);
  }
});

test("says what is missing: act, a good token, or a container engine", async () => {
  const start = (...flags: string[]) =>
    server.run(process.execPath, [cli, "runner", "--url", server.url, "--work-dir", workDirOf(server), ...flags], {
      mayFail: true,
      input: "\ufeffwrong\r\n",
    });
  const [noAct, badToken] = await Promise.all([start("--token", "x", "--act", "none"), start("--token-file", "-")]);
  expect(noAct).toMatchObject({ code: 1, stderr: expect.stringContaining("conda install -c conda-forge act") });
  expect(badToken).toMatchObject({ code: 1, stderr: expect.stringMatching(/401.*registration-token/s) });

  const socket = join(server.home, "no-engine.sock");
  expect(existsSync(socket)).toBe(false);
  await spawnRunner(server, ["--labels", "box=example/box:1"], { DOCKER_HOST: `unix://${socket}` });
  const text = "on: push\njobs: { box: { runs-on: box, steps: [{ run: echo never }] } }";
  const { jobs } = await endOf(server, await pushBranch(server, "box", workflow(text)));
  expect(jobs.box?.conclusion).toBe("failure");
  expect(await logOf(server, jobs.box)).toContain("start the runner with --no-container");
});
