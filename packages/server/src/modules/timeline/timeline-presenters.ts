import type { Schemas } from "@forgeline/contract";
import type { CommonContext } from "../../kernel/http/handler.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { accountsById, ghost, presentUser } from "../accounts/index.ts";
import { commentPresenter, type Issue, loadFullIssueDetails, presentIssue } from "../issues/index.ts";
import { reviewPresenter } from "../pulls/index.ts";
import { presentCommits } from "../refs/index.ts";
import { presentRepo, type Repo, repoUrl, selectRepos } from "../repos/index.ts";
import { byId, eventPresenter, type Fields, idsIn } from "./presenters.ts";
import type { TimelineItem } from "./tables.ts";

type Reading = Pick<CommonContext, "db" | "viewer" | "view" | "now"> & { repo: Repo };
type Shown = Renderable<Schemas["TimelineItem"]>;

/** Loads what some items of one kind show. A read has no transaction, so a record may be gone, and is then left out. */
type Loader = (
  context: Reading,
  items: TimelineItem[],
  issue: Issue,
) => Promise<(item: TimelineItem) => Shown | undefined>;

const loadComments: Loader = async (context, items, issue) => {
  const comments = await byId(
    idsIn(items, (item) => item.comment_id),
    (ids) => context.db.selectFrom("issue_comments").selectAll().where("id", "in", ids),
  );
  const present = await commentPresenter(context, [...comments.values()]);
  return ({ comment_id }) => {
    const comment = comments.get(comment_id);
    const fields = comment && (present(comment, issue, context.repo) as Fields<Schemas["IssueComment"]>);
    const user = fields?.user ?? presentUser(ghost, context.view);
    return fields && { ...fields, event: "commented", user, actor: user };
  };
};

const loadReviews: Loader = async (context, items, issue) => {
  const reviews = await byId(
    idsIn(items, (item) => item.review_id),
    (ids) => context.db.selectFrom("reviews").selectAll().where("id", "in", ids),
  );
  const present = await reviewPresenter(context, [...reviews.values()]);
  return ({ review_id }) => {
    const review = reviews.get(review_id);
    if (!review) return undefined;
    const fields = present(review, issue, context.repo);
    return { ...fields, event: "reviewed", body: review.body || null, state: review.state.toLowerCase() };
  };
};

const loadCommits: Loader = async (context, items) => {
  const { repo, view } = context;
  const shas = items.flatMap(({ commit_sha }) => commit_sha ?? []);
  const commits = new Map((await presentCommits(context, repo, shas)).map((commit) => [commit.sha, commit]));
  return ({ commit_sha }) => {
    const listed = commits.get(commit_sha ?? "");
    if (!listed) return undefined;
    const { sha, node_id, html_url } = listed;
    const { comment_count: _, ...commit } = listed.commit;
    const parents = listed.parents.map((one) => ({ ...one, url: `${repoUrl(repo, view)}/git/commits/${one.sha}` }));
    return { event: "committed", sha, node_id, html_url, ...commit, parents };
  };
};

const loadCrossReferences: Loader = async ({ db, viewer, view }, items) => {
  const issues = await byId(
    idsIn(items, (item) => item.source_issue_id),
    (ids) => db.selectFrom("issues").selectAll().where("id", "in", ids),
  );
  const sources = [...issues.values()];
  const repos = await byId(
    idsIn(sources, (issue) => issue.repo_id),
    (ids) => selectRepos(db, viewer.visibility).where("repos.id", "in", ids),
  );
  const details = await loadFullIssueDetails(db, viewer, sources);
  const actors = await accountsById(
    db,
    idsIn(items, (item) => item.actor_id),
  );
  return ({ source_issue_id, actor_id, created_at }) => {
    const [source, actor] = [issues.get(source_issue_id), actors.get(actor_id)];
    const repo = source && repos.get(source.repo_id);
    if (!source || !repo) return undefined;
    const issue = { ...presentIssue(source, repo, details, view), repository: presentRepo(repo, view) };
    return {
      event: "cross-referenced",
      actor: presentUser(actor ?? ghost, view),
      source: { type: "issue", issue },
      created_at,
      updated_at: created_at,
    };
  };
};

const loaders: Partial<Record<TimelineItem["event"], Loader>> = {
  commented: loadComments,
  reviewed: loadReviews,
  committed: loadCommits,
  "cross-referenced": loadCrossReferences,
};

const loaderOf = ({ event }: TimelineItem): Loader => loaders[event] ?? eventPresenter;

/** Takes a fixed number of queries for each kind of item. */
export async function presentTimeline(context: Reading, issue: Issue, items: TimelineItem[]): Promise<Shown[]> {
  const shown = new Map<TimelineItem, Shown | undefined>();
  for (const load of new Set(items.map(loaderOf))) {
    const group = items.filter((item) => loaderOf(item) === load);
    const present = await load(context, group, issue);
    for (const item of group) shown.set(item, present(item));
  }
  return items.map((item) => shown.get(item)).filter((one) => one !== undefined);
}
