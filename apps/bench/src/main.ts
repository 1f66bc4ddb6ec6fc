import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { machine, multipleOf, requireTools, sizesInPlaceOf } from "./command.ts";
import { emulate } from "./contenders/emulate.ts";
import { forgeline, testKit } from "./contenders/forgeline.ts";
import { gitReport } from "./git/report.ts";
import { measureGit } from "./git/run.ts";
import { type GitServerName, gitServers } from "./git/servers.ts";
import { pagesReport } from "./pages/report.ts";
import { measurePages } from "./pages/run.ts";
import { peerFiles } from "./peers.ts";
import { pullsReport } from "./pulls/report.ts";
import { measurePulls } from "./pulls/run.ts";
import { figure, table, withSpread } from "./report.ts";
import { compare } from "./scenarios/compare.ts";
import { oneClient } from "./scenarios/one-client.ts";
import type { Scenario, Subject } from "./scenarios/scenario.ts";
import { sharedServer } from "./scenarios/shared-server.ts";
import { testFile } from "./scenarios/test-file.ts";
import { firstStepReport } from "./workflows/report.ts";
import { measureFirstStep } from "./workflows/run.ts";

const scenarios = { "test-file": testFile, "one-client": oneClient, "shared-server": sharedServer };
type Name = keyof typeof scenarios;
const names = [...Object.keys(scenarios), "git", "pulls", "pages", "workflows"];
const gitNames = Object.keys(gitServers);
const defaultCommits = [2500, 25_000];

const command = new Command("npm run bench --")
  .description(
    "measure a test file, one client and a shared server beside emulate, git beside plain git and Gitea, pull requests and their pages beside Gitea, and a workflow's start beside act",
  )
  .addOption(new Option("--workloads <names...>").choices(names).default(names, "all"))
  .option("--rounds <number>", "after one that warms up", multipleOf(1), 9)
  .addOption(
    new Option("--git-servers <names...>", "also for pull requests and pages")
      .choices(gitNames)
      .default(gitNames, "all"),
  )
  .option(
    "--git-commits <numbers...>",
    "the lengths of the histories",
    sizesInPlaceOf(defaultCommits, 1),
    defaultCommits,
  )
  .option("--git-branches <number>", "that ls-remote lists", multipleOf(1), 10_000)
  .option("--git-rounds <number>", "before the one with another caller", multipleOf(1), 3)
  .option("--git-push-protection", "with secret scanning and push protection on in forgeline's repositories")
  .option("--pull-commits <number>", "the length of the history", multipleOf(1), 2500)
  .option("--pull-merges <number>", "pull requests in each round", multipleOf(1), 8)
  .option("--pull-rounds <number>", "after one that warms up", multipleOf(1), 5)
  .option("--page-rounds <number>", "after one that warms up", multipleOf(1), 5)
  .option("--out <folder>", "for the report and, meanwhile, the servers' data", "bench-results")
  .parse();
const options = command.opts<{
  workloads: (Name | "git" | "pulls" | "pages" | "workflows")[];
  rounds: number;
  gitServers: GitServerName[];
  gitCommits: number[];
  gitBranches: number;
  gitRounds: number;
  gitPushProtection?: true;
  pullCommits: number;
  pullMerges: number;
  pullRounds: number;
  pageRounds: number;
  out: string;
}>();
const { workloads, rounds, out } = options;
const apiWorkloads = workloads.filter((name): name is Name => name in scenarios);
const [withGit, withPulls] = [workloads.includes("git"), workloads.includes("pulls")];
const [withPages, withWorkflows] = [workloads.includes("pages"), workloads.includes("workflows")];
if (apiWorkloads.length > 0) requireTools(command, ["wrk"]);
if (withGit || withPulls || withPages || withWorkflows) requireTools(command, ["git"]);
if (withWorkflows) requireTools(command, ["act"], "conda-forge");

async function apiParts(folder: string): Promise<string[]> {
  const missing = emulate.missing();
  const subjects: Subject[] = [{ kind: "forgeline", contender: forgeline, library: testKit }];
  if (!missing) subjects.push({ kind: "emulate", contender: emulate, library: peerFiles.emulate });
  const rows: string[][] = [];
  for (const name of apiWorkloads) {
    console.error(name);
    const scenario: Scenario = scenarios[name];
    const [ours, theirs] = await compare(scenario, subjects, rounds, folder);
    for (const [key, title] of Object.entries(scenario.titles)) {
      const [own, peer] = [ours?.[key], theirs?.[key]];
      rows.push([title, withSpread(own), withSpread(peer), own && peer ? `${figure(own.median / peer.median)}×` : ""]);
    }
  }
  return [
    `The median of ${rounds} rounds, ± half their range.`,
    ...(missing ? [`Missing: emulate (${missing}).`] : []),
    table(["Workload", "forgeline", "`emulate`", "forgeline ÷ `emulate`"], rows),
  ];
}

const servers = options.gitServers.filter((name) => !gitServers[name].missing());
const missingServers = options.gitServers
  .filter((name) => !servers.includes(name))
  .map((name) => `Missing: ${gitServers[name].title} (${gitServers[name].missing()}).`);

async function gitParts(folder: string): Promise<string[]> {
  const { gitCommits: commits, gitBranches: branches, gitRounds: rounds, gitPushProtection: pushProtection } = options;
  const plan = { servers, commits, branches, rounds, pushProtection };
  return gitReport(await measureGit(plan, folder), plan);
}

async function pullParts(folder: string): Promise<string[]> {
  const { pullCommits: commits, pullMerges: merges, pullRounds: rounds } = options;
  const plan = { servers: servers.filter((name) => name !== "git"), commits, merges, rounds };
  return pullsReport(await measurePulls(plan, folder), plan);
}

async function pageParts(folder: string): Promise<string[]> {
  const plan = { servers: servers.filter((name) => name !== "git"), rounds: options.pageRounds };
  return pagesReport(await measurePages(plan, folder), plan);
}

// Not the system's temporary folder, which may be in memory, where a sync costs nothing.
await mkdir(out, { recursive: true });
const folder = await mkdtemp(resolve(out, "data-"));
const parts = [`${machine}. Lower is better.`];
try {
  if (apiWorkloads.length > 0) parts.push(...(await apiParts(folder)));
  if (withGit || withPulls || withPages) parts.push(...missingServers);
  if (withGit) parts.push(...(await gitParts(folder)));
  if (withPulls) parts.push(...(await pullParts(folder)));
  if (withPages) parts.push(...(await pageParts(folder)));
  if (withWorkflows) parts.push(...firstStepReport(await measureFirstStep(rounds, folder), rounds));
} finally {
  await rm(folder, { recursive: true });
}

const report = parts.join("\n\n");
await writeFile(join(out, "workloads.md"), `${report}\n`);
console.log(report);
