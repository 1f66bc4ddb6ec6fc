import type { Child } from "hono/jsx";
import { GitCompareArrows } from "lucide";
import { NotFound } from "../../../kernel/errors.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { findSide, type Side } from "../../../modules/refs/index.ts";
import { fullName } from "../../../modules/repos/index.ts";
import { CommitList } from "../code/commit-list.tsx";
import type { PageContext, PageRepo } from "../context.ts";
import type { BodyOf } from "../operations.ts";
import { comparisonPath, newPullForm } from "../pulls/new-pull.tsx";
import type { Html } from "../route.ts";
import { counted, EmptyState, RepoFrame } from "../ui/index.ts";
import { splitFormat } from "./commit.tsx";
import { DiffView } from "./diff.tsx";
import { loadDiff } from "./shown-diff.ts";

async function framed(page: PageContext, sides: { base: string; head: string }, children: Child): Promise<Html> {
  const repo = await page.repo();
  const branches = await page.get("listBranches", { params: repo.params, query: { per_page: 100 } });
  const title = sides.head ? `Comparing ${sides.base}...${sides.head}` : "Compare changes";
  return (
    <RepoFrame repo={repo} tab="code" width="wide" title={title}>
      <h1 class="title is-4">Compare changes</h1>
      <form method="get" action={`${repo.path}/compare`} class="compare-chooser">
        {(["base", "head"] as const).map((name) => (
          <label>
            {name === "base" ? "Base" : "Head"}
            <input class="input" name={name} value={sides[name]} list="branches" autocomplete="off" required />
          </label>
        ))}
        <datalist id="branches">
          {branches.map(({ name }) => (
            <option value={name} />
          ))}
        </datalist>
        <button type="submit" class="button">
          Compare
        </button>
        <p class="help">
          Each is a branch, a tag or a commit. For one in a fork, write <code>OWNER:BRANCH</code>.
        </p>
      </form>
      {children}
    </RepoFrame>
  );
}

const nothing = (title: string, text: string): Html => (
  <EmptyState title={title} icon={GitCompareArrows}>
    {text}
  </EmptyState>
);

export async function chooseComparison(page: PageContext): Promise<Html | Response> {
  const repo = await page.repo();
  const [base, head] = [page.query.get("base")?.trim() || repo.default_branch, page.query.get("head")?.trim() ?? ""];
  if (head) return page.redirect(comparisonPath(repo, base, head));
  return framed(
    page,
    { base, head },
    nothing("Choose what to compare", "See the head's changes, and open a pull request."),
  );
}

/** The name of the side's branch, if it is one. */
async function branchOf(page: PageContext, { repo, label }: Side): Promise<string | undefined> {
  const params = { owner: repo.owner_login, repo: repo.name, branch: label.split(":").at(-1) ?? "" };
  return (await page.optional("getBranch", { params }))?.name;
}

async function pullForm(
  page: PageContext,
  repo: PageRepo,
  [base, head]: [Side, Side],
  messages: string[],
): Promise<Html | null> {
  const [baseBranch, headBranch] = [await branchOf(page, base), await branchOf(page, head)];
  if (base.repo.id !== repo.id || !baseBranch || !headBranch) return null;
  const { id, owner_login, name } = head.repo;
  const fork = id === repo.id ? "" : `${owner_login}:${name === repo.name ? "" : `${name}:`}`;
  return newPullForm(page, { base: baseBranch, head: fork + headBranch, messages });
}

export async function comparePage(page: PageContext): Promise<Html | Response> {
  const [repo, [range, variant]] = [await page.repo(), splitFormat(page.param("range"))];
  const [, base = repo.default_branch, head = range] = /^(.+?)\.\.\.(.+)$/s.exec(range) ?? [];
  const params = { ...repo.params, basehead: `${base}...${head}` };
  if (variant) return page.plainText("compareCommits", { params, variant });
  const context = await page.admit("compareCommits", { params });
  const sideOf = (label: string): Promise<Side> => findSide(context.db, context.viewer.visibility, context.repo, label);
  let sides: [Side, Side];
  let comparison: BodyOf<"compareCommits">;
  try {
    sides = [await sideOf(base), await sideOf(head)];
    // By their ids, so that the commits and the diff agree even if a branch moves.
    const basehead = sides.map((side) => `${side.repo.owner_login}:${side.repo.name}:${side.sha}`).join("...");
    comparison = await page.get("compareCommits", { params: { ...repo.params, basehead } });
  } catch (error) {
    if (!(error instanceof NotFound)) throw error;
    page.status = 404;
    const reason = "One of the two was not found, or they have no history in common.";
    return framed(page, { base, head }, nothing("These cannot be compared", reason));
  }
  const { ahead_by, behind_by, commits, merge_base_commit } = comparison;
  if (ahead_by === 0)
    return framed(
      page,
      { base, head },
      nothing("There is nothing to compare", "The base has all of the head's commits."),
    );

  const [, { repo: headRepo, sha }] = sides;
  const pair = { from: merge_base_commit.sha, to: sha };
  const textHref = `${comparisonPath(repo, base, head)}.diff`;
  const diff = await loadDiff(page, context, { repo: headRepo, pair, textHref });
  const headPath = accountPath(fullName(headRepo));
  const messages = commits.map(({ commit }) => commit.message);
  return framed(
    page,
    { base, head },
    <>
      {await pullForm(page, repo, sides, messages)}
      <details class="block" open={commits.length <= 10}>
        <summary class="mb-3">
          <strong>{counted(ahead_by, "commit")}</strong>{" "}
          <span class="muted">ahead of the base, and {behind_by} behind</span>
        </summary>
        <CommitList repo={{ ...repo, path: headPath }} commits={commits} />
        {commits.length < ahead_by && (
          <p>
            These are the newest {commits.length}. <a href={`${headPath}/commits/${sha}`}>See the whole history</a>
          </p>
        )}
      </details>
      <DiffView diff={diff} />
    </>,
  );
}
