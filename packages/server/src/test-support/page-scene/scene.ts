// A server with something to show on every page.

import type { Network } from "../../platform/net/network.ts";
import { startControlledWorld } from "../controls.ts";
import { widgets } from "../ref-rules.ts";
import { addDeployment, addHooks, addRuns } from "./automation.ts";
import { addChecks, addCode, addRules } from "./code.ts";
import { addGists, addPeople } from "./people.ts";
import { addAdvisories, addCodeScanning, addDependencies, addSecrets } from "./security.ts";
import { seedOf } from "./seed.ts";
import { type Addresses, repo, type Scene } from "./shared.ts";
import type { Texts } from "./texts.ts";

export async function setPageScene(t: Texts): Promise<Scene> {
  const network: Network = {
    resolve: async () => ["203.0.113.7"],
    post: async () => ({ status: 200, headers: { "x-bot": t.line("ready") }, body: t.line("Received") }),
  };
  const settings = { collaborator_invitations: true };
  const { world } = await startControlledWorld({ dialect: "github", seed: seedOf(t), network, settings });
  world.advance(3 * 3600);
  const pages: Addresses = {
    start: "/",
    signIn: "/login",
    requestLog: "/settings/request-log",
    searchRepositories: "/search?q=widgets",
    searchIssues: "/search?q=turns&type=issues",
    searchCode: "/search?q=axle&type=code",
    searchUsers: `/search?${new URLSearchParams({ type: "users", q: t.line("bo") })}`,
    issues: `${repo}/issues`,
    issue: `${repo}/issues/1`,
    editIssue: `${repo}/issues/1?edit=issue-1`,
    renamedIssue: `${repo}/issues/2`,
    newIssue: `${repo}/issues/new`,
    labels: `${repo}/labels`,
    label: `${repo}/labels/${encodeURIComponent(t.name("axles"))}`,
    milestones: `${repo}/milestones`,
    milestone: `${repo}/milestone/1`,
    pulls: `${repo}/pulls`,
    mergedPull: `${repo}/pull/3`,
    pull: `${repo}/pull/4`,
    blockedPull: `${repo}/pull/5`,
    pullCommits: `${repo}/pull/4/commits`,
    pullChecks: `${repo}/pull/4/checks`,
    pullFiles: `${repo}/pull/4/files`,
  };
  for (const add of [
    addPeople,
    addAdvisories,
    addDependencies,
    addCode,
    addGists,
    addChecks,
    addCodeScanning,
    addRules,
    addSecrets,
    addDeployment,
  ])
    Object.assign(pages, await add(world, t));
  const [hooks, runs] = [await addHooks(world, t), await addRuns(world, t)];
  const [asset] = (await world.must(`GET ${widgets}/releases/latest`)).assets;
  const files = {
    html: `${repo}/raw/main/demo.html`,
    svg: `${repo}/raw/main/logo.svg`,
    htmlOfApi: (await world.must(`GET ${widgets}/contents/demo.html`)).download_url,
    svgOfApi: (await world.must(`GET ${widgets}/contents/logo.svg`)).download_url,
    asset: asset.browser_download_url,
    archive: `${repo}/archive/main.zip`,
    diff: `${repo}/pull/4/files.diff`,
  };
  return {
    world,
    job: runs.job,
    pages: { ...pages, ...hooks.pages, ...runs.pages },
    files: { ...files, ...hooks.files, ...runs.files },
  };
}
