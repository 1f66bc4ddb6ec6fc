// biome-ignore-all lint/suspicious/noTemplateCurlyInString: workflows' expressions
import { expect, test } from "vitest";
import { parse } from "yaml";
import type { Job, RunnerOptions } from "../options.ts";
import { sampleJob } from "../test-support.ts";
import { containersOf, originInContainer } from "./containers.ts";
import { inline } from "./expressions.ts";
import { invocationFor } from "./invocation.ts";

const url = "http://127.0.0.1:4000";

function start(changes: Partial<Job> = {}, settings: Partial<RunnerOptions> = {}) {
  const [job, options] = [sampleJob(changes), { url, token: "registration", ...settings }];
  const invocation = invocationFor(job, containersOf(job, options), { id: "j1", path: "/jobs/j1" }, options);
  const file = (name: string) => parse(invocation.files[`/jobs/j1/${name}`] ?? "");
  return { ...invocation, file, job: file("job.yml").jobs.build };
}

test("a job runs in its label's image, without the engine's socket, and with no secret outside its files", () => {
  const { args, env, file } = start();
  expect(args).toContain("--platform=forgeline=ghcr.io/catthehacker/ubuntu:act-22.04");
  expect(args).toContain("--container-daemon-socket=-");
  expect(args.join(" ")).not.toMatch(/--(bind|privileged)/);
  expect(JSON.stringify([args, env])).not.toMatch(/hunter2|ghs_|runtime-token|registration/);
  expect(file("secrets.yml")).toEqual({ KEY: "hunter2\n\u0085'\"$HOME", GITHUB_TOKEN: "ghs_job" });
  const labels = ["ubuntu-22.04", "GPU=example/gpu:1"];
  expect(start({ labels: ["ubuntu-22.04", "gpu"] }, { labels }).args).toContain("--platform=forgeline=example/gpu:1");
  expect(() => start({}, { labels: ["gpu=-self-hosted"] })).toThrow("LABEL=IMAGE");
});

test("a container beside services reaches the server by the machine's name, and all are labelled", () => {
  const services = { db: { image: "postgres", env: { PASSWORD: "${{ secrets.KEY }}" } }, none: { image: "" } };
  const { job, file } = start({ container: "node:${{ matrix.node }}", services }, { ca: "PEM" });
  expect(job.container).toEqual({
    image: "node:22",
    volumes: ["act-toolcache:/var/lib/act-toolcache"],
    options:
      '--label=forgeline.job=j1 --add-host=host.docker.internal:host-gateway "--volume=/jobs/j1/ca.pem:/etc/forgeline-ca.pem:ro"',
  });
  expect(job.services).toEqual({
    db: { image: "postgres", env: { PASSWORD: sampleJob().secrets.KEY }, options: "--label=forgeline.job=j1" },
  });
  expect(file("env.yml")).toMatchObject({
    GITHUB_API_URL: "http://host.docker.internal:4000/api/v3",
    ACTIONS_RESULTS_URL: "http://host.docker.internal:4000/",
    NODE_EXTRA_CA_CERTS: "/etc/forgeline-ca.pem",
  });
  const origin = (options: object, platform: string) =>
    originInContainer({ url, token: "", ...options }, { container: undefined, services: {} }, false, platform);
  expect(origin({}, "linux")).toBe(url);
  expect(origin({}, "darwin")).toBe("http://host.docker.internal:4000");
  expect(origin({ url: "https://forge.example" }, "darwin")).toBe("https://forge.example");
  expect(origin({ containerUrl: "http://forge:80/" }, "linux")).toBe("http://forge");
});

test("a fork's job is off the machine's network, and no job finds tools in act's shared volume", () => {
  const fork = start({ from_fork: true });
  expect(fork.args).toContain("--network=bridge");
  expect(fork.file("env.yml").GITHUB_API_URL).toBe("http://host.docker.internal:4000/api/v3");
  expect(fork.job.container.options).toContain("--add-host");
  for (const { args, job } of [start(), start({ from_fork: true }, { allowForks: true })]) {
    expect(args).not.toContain("--network=bridge");
    expect(job.container).toMatchObject({ volumes: ["act-toolcache:/var/lib/act-toolcache"] });
  }
});

test("a step's time limit reaches act as whole minutes", () => {
  const limits = [0.5, "1.5", "${{ matrix.node && 2.5 }}", "${{ steps.a.outputs.b }}", undefined];
  const steps = limits.map((limit) => ({ number: 1, name: "", definition: { run: "make", "timeout-minutes": limit } }));
  const given = start({ steps }).job.steps.map((step: Record<string, unknown>) => step["timeout-minutes"]);
  expect(given.slice(0, 5)).toEqual([1, 2, 3, "${{ steps.a.outputs.b }}", undefined]);
});

test("a job that cannot or may not run here says why", () => {
  const steps = (definition: Record<string, unknown>) => ({ steps: [{ number: 1, name: "", definition }] });
  expect(() => start({ services: { db: "postgres" } }, { container: false })).toThrow('uses "services"');
  expect(() => start(steps({ uses: "docker://alpine" }), { container: false })).toThrow("uses docker://alpine");
  expect(() => start(steps({ run: "make", background: true }))).toThrow('Step 1 uses "background"');
  expect(() => start({ container: "${{ steps.a.outputs.image }}" })).toThrow('evaluates "container" before');
  expect(start({ container: "${{ matrix.none }}" }, { container: false }).job.container).toBeUndefined();

  const fork = (settings: object) => () => start({ from_fork: true, services: { db: { image: "db", ...settings } } });
  expect(fork({ options: '--health-cmd "pg_isready -U a" --health-retries=5\n', volumes: ["/data"] })).not.toThrow();
  expect(fork({ volumes: ["/srv:/srv"] })).toThrow("may not mount");
  for (const options of ["--privileged", "--cpus 1 --privileged", "${{ format('--{0}', 'privileged') }}"]) {
    expect(fork({ options })).toThrow("may not use the option --privileged");
  }
});

test("only what an expression reads from the server's contexts is replaced", () => {
  const contexts = { matrix: { OS: "it's" }, needs: { a: { result: "failure" } }, github: { sha: "1", event: {} } };
  const kept = "matrix.os ${{ 'matrix.os' }} ${{ steps.matrix.outputs.needs }} ${{ github.event.a || github.token }}";
  expect(inline(kept, contexts)).toBe(kept);
  expect(inline("${{ Matrix['os'] }} ${{ needs.*.result }} ${{ matrix[env.KEY] }} ${{ needs.b.c }}", contexts)).toBe(
    `\${{ fromJSON('"it''s"') }} \${{ fromJSON('["failure"]') }} \${{ fromJSON('{"OS":"it''s"}')[env.KEY] }} \${{ fromJSON('null') }}`,
  );
});
