import { tipOf } from "../merges.ts";
import { signIn } from "../pages.ts";
import { nothingRequired, widgets } from "../ref-rules.ts";
import type { World } from "../world.ts";
import { type Addresses, linkOn, orgSettings, post, repo } from "./shared.ts";
import type { Texts } from "./texts.ts";

export async function addCode(world: World, t: Texts): Promise<Addresses> {
  const author = { name: t.author("Dee Example"), email: "dee@elsewhere.example" };
  const message = `${t.line("Add a guide")}\n\n${t.line("People keep asking for one.")}`;
  const content = btoa(t.markdown("# Guide\n\nMount the widget before you spin it."));
  const { commit } = await world.must(`PUT ${widgets}/contents/GUIDE.md`, { body: { message, content, author } });
  await post(world, `${widgets}/commits/${commit.sha}/comments`, { body: t.markdown("Thanks for writing this.") });
  const [branch, folder] = [t.name("faster"), t.fileName("docs")].map(encodeURIComponent);
  return {
    repository: repo,
    emptyRepository: "/acme/gadgets",
    folder: `${repo}/tree/${branch}/${folder}`,
    file: `${repo}/blob/main/src/spin.ts`,
    textFile: `${repo}/blob/main/${folder}/${encodeURIComponent(t.fileName("axles.txt"))}`,
    document: `${repo}/blob/main/GUIDE.md`,
    image: `${repo}/blob/main/logo.svg`,
    blame: `${repo}/blame/main/GUIDE.md`,
    history: `${repo}/commits`,
    branchHistory: `${repo}/commits/${branch}/src`,
    commit: commit.html_url,
    commitChecks: `${commit.html_url}/checks`,
    chooseComparison: `${repo}/compare`,
    comparison: `${repo}/compare/main...${branch}?expand=1`,
    newPull: `${repo}/pull/new`,
    newPullOfBranch: `${repo}/pull/new/${branch}`,
    branches: `${repo}/branches`,
    tags: `${repo}/tags`,
    releases: `${repo}/releases`,
    latestRelease: `${repo}/releases/latest`,
    release: `${repo}/releases/tag/${encodeURIComponent(t.name("v1.0.0"))}`,
  };
}

export async function addChecks(world: World, t: Texts): Promise<Addresses> {
  const { sha } = (await world.must(`GET ${widgets}/pulls/4`)).head;
  await post(world, `${widgets}/statuses/${sha}`, {
    state: "success",
    context: t.name("coverage"),
    description: t.line("98% of lines"),
    target_url: t.url("https://ci.example/1"),
  });
  const annotation = {
    path: "src/spin.ts",
    start_line: 6,
    end_line: 6,
    annotation_level: "warning",
    title: t.line("Magic number"),
    message: t.line("Give 360 a name."),
    raw_details: t.line("Rule: no-magic-numbers"),
  };
  const output = {
    title: t.line("1 warning"),
    summary: t.markdown("Checked two files."),
    text: t.markdown("Warnings do not block a merge."),
    annotations: [annotation],
    images: [{ alt: t.line("Trend"), caption: t.line("Warnings by week"), image_url: t.url("https://ci.example/a") }],
  };
  const check = await post(
    world,
    `${widgets}/check-runs`,
    {
      name: t.name("lint"),
      head_sha: sha,
      conclusion: "success",
      details_url: t.url("https://ci.example/2"),
      output,
      actions: [{ label: t.author("Fix"), description: "Mend the warnings", identifier: "fix" }],
    },
    await world.issue({ kind: "installation", app: "lint-bot", account: "acme" }),
  );
  const files = `${repo}/pull/4/files`;
  const line = await linkOn(await signIn(world, "ada"), files, "#new-comment");
  return { check: check.html_url, lineComment: files + line.slice(line.indexOf("?")) };
}

export async function addRules(world: World, t: Texts): Promise<Addresses> {
  const required_pull_request_reviews = { required_approving_review_count: 1 };
  await world.must(`PUT ${widgets}/branches/main/protection`, {
    body: { ...nothingRequired, required_pull_request_reviews },
  });
  const ref_name = { include: [`refs/heads/${t.name("draft")}`], exclude: [] };
  const ruleset = { enforcement: "active", rules: [{ type: "creation" }] };
  const own = await post(world, `${widgets}/rulesets`, {
    ...ruleset,
    name: t.name("No drafts"),
    conditions: { ref_name },
  });
  const conditions = { ref_name, repository_name: { include: ["~ALL"] } };
  const shared = await post(world, "/orgs/acme/rulesets", { ...ruleset, name: t.name("House rules"), conditions });
  const body = { ref: ref_name.include[0], sha: await tipOf(world, widgets) };
  await world.request(`POST ${widgets}/git/refs`, { token: "bo", body });
  const [{ id }] = await world.must(`GET ${widgets}/rulesets/rule-suites`);
  return {
    publicRuleset: `${repo}/rules/${own.id}`,
    ruleset: `${repo}/settings/rules/${own.id}`,
    ruleResults: `${repo}/settings/rules/insights`,
    ruleResult: `${repo}/settings/rules/insights/${id}`,
    orgRuleset: `${orgSettings}/rules/${shared.id}`,
    orgRuleResults: `${orgSettings}/rules/insights`,
    orgRuleResult: `${orgSettings}/rules/insights/${id}`,
  };
}
