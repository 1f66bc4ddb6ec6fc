import type { Child } from "hono/jsx";
import {
  FileDiff,
  GitCommitHorizontal,
  GitMerge,
  GitPullRequest,
  GitPullRequestClosed,
  GitPullRequestDraft,
  ListChecks,
  MessageSquare,
} from "lucide";
import { NotFound } from "../../../kernel/errors.ts";
import { accountPath, escapePath } from "../../../kernel/http/page-paths.ts";
import type { PageContext, PageRepo } from "../context.ts";
import type { BodyOf } from "../operations.ts";
import type { Html } from "../route.ts";
import { counted, type IconNode, RepoFrame, StateTag, Tabs, Time, type Tone, UserLink } from "../ui/index.ts";
import type { LayoutProps } from "../ui/layout.tsx";

/** The addresses of the pull request that a route's `:owner`, `:repo` and `:number` name. */
export interface PullPlace {
  repo: PageRepo;
  path: string;
  /** For its operations. */
  params: { owner: string; repo: string; pull_number: number };
}

export interface PullPage extends PullPlace {
  pull: BodyOf<"getPull">;
}

export async function pullPlace(page: PageContext): Promise<PullPlace> {
  const [repo, number] = [await page.repo(), page.number("number")];
  if (number === 0) throw new NotFound();
  return { repo, path: `${repo.path}/pull/${number}`, params: { ...repo.params, pull_number: number } };
}

export async function loadPullPage(page: PageContext): Promise<PullPage> {
  const place = await pullPlace(page);
  return { ...place, pull: await page.get("getPull", { params: place.params }) };
}

function stateOf({ merged, state, draft }: PullPage["pull"]): [text: string, tone: Tone, icon: IconNode] {
  if (merged) return ["Merged", "done", GitMerge];
  if (state === "closed") return ["Closed", "danger", GitPullRequestClosed];
  return draft ? ["Draft", "neutral", GitPullRequestDraft] : ["Open", "success", GitPullRequest];
}

export function BranchName({ pull, side }: { pull: PullPage["pull"]; side: "base" | "head" }): Html {
  const { repo, ref, label } = pull[side];
  const name = <bdi>{pull.head.repo?.id === pull.base.repo?.id ? ref : label}</bdi>;
  // The head of a closed pull request is often gone.
  const isLinked = repo && (side === "base" || pull.state === "open");
  return (
    <code class="pull-branch">
      {isLinked ? <a href={`${accountPath(repo.full_name)}/tree/${escapePath(ref)}`}>{name}</a> : name}
    </code>
  );
}

interface FrameProps extends Omit<LayoutProps, "title"> {
  of: PullPage;
  tab: "conversation" | "commits" | "checks" | "files";
  besideTitle?: Child;
}

/** A whole page of a pull request: its `h1`, its branches and its tabs. */
export function PullFrame({ of: { repo, pull, path }, tab, besideTitle, children, ...layout }: FrameProps): Html {
  const [state, tone, icon] = stateOf(pull);
  const tabs = [
    { name: "conversation", label: "Conversation", icon: MessageSquare, count: pull.comments + pull.review_comments },
    { name: "commits", label: "Commits", icon: GitCommitHorizontal, count: pull.commits },
    { name: "checks", label: "Checks", icon: ListChecks },
    { name: "files", label: "Files", icon: FileDiff, count: pull.changed_files },
  ]
    // A token that reads only contents may see a pull request, but not these lists.
    .filter(({ name }) => repo.tabs.includes("pulls") || !["commits", "files"].includes(name))
    .map(({ name, ...one }) => ({
      ...one,
      href: name === "conversation" ? path : `${path}/${name}`,
      current: name === tab,
    }));
  const suffix = tab === "conversation" ? "" : ` · ${tabs.find(({ current }) => current)?.label}`;
  return (
    <RepoFrame {...layout} repo={repo} tab="pulls" title={`${pull.title} #${pull.number}${suffix}`}>
      <div class="spread mb-2">
        <h1 class="title is-4 pull-title">
          <bdi>{pull.title}</bdi> <span class="muted has-text-weight-normal">#{pull.number}</span>
        </h1>
        {besideTitle}
      </div>
      <div class="pull-facts">
        <StateTag tone={tone} icon={icon}>
          {state}
        </StateTag>
        <span class="muted">
          <UserLink user={pull.merged ? pull.merged_by : pull.user} /> {pull.merged ? "merged" : "wants to merge"}{" "}
          {counted(pull.commits, "commit")} into <BranchName pull={pull} side="base" /> from{" "}
          <BranchName pull={pull} side="head" /> {pull.merged && <Time at={pull.merged_at} />}
        </span>
        <span class="pull-size">
          <span class="tone-success">+{pull.additions.toLocaleString("en")}</span>{" "}
          <span class="tone-danger">−{pull.deletions.toLocaleString("en")}</span>
        </span>
      </div>
      <Tabs label="Pull request" tabs={tabs} />
      {children}
    </RepoFrame>
  );
}
