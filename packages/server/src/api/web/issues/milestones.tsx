import type { Schemas } from "@forgeline/contract";
import { Calendar, Milestone } from "lucide";
import { searchMilestones } from "../../../modules/search/index.ts";
import { pageLinks } from "../../rest/paging.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, Icon, ListBox, Pagination, RepoFrame, SearchField, Time, usePage } from "../ui/index.ts";
import { RenderedText } from "./comment-card.tsx";
import { renderComment } from "./conversation.ts";
import { pagingOf } from "./list.tsx";
import { IssueRow, StateLinks } from "./rows.tsx";

type Facts = Pick<Schemas["Milestone"], "open_issues" | "closed_issues" | "due_on" | "closed_at">;

const dates = new Intl.DateTimeFormat("en", { dateStyle: "long", timeZone: "UTC" });

function Schedule({ of: { due_on, closed_at } }: { of: Facts }): Html {
  if (closed_at)
    return (
      <div class="issue-note">
        Closed <Time at={closed_at} />
      </div>
    );
  const due = Date.parse(due_on ?? "");
  const isLate = due < usePage().services.clock.now();
  return (
    <div class="issue-note">
      <Icon of={Calendar} /> {due_on ? `Due by ${dates.format(due)}` : "No due date"}{" "}
      {isLate && <strong class="tone-danger">Overdue</strong>}
    </div>
  );
}

function Progress({ of: { open_issues, closed_issues } }: { of: Facts }): Html {
  const percent = Math.floor((100 * closed_issues) / (open_issues + closed_issues || 1));
  return (
    <div class="milestone-progress issue-note">
      <progress class="progress is-small is-success mb-1" value={percent} max={100} aria-label="Complete" />
      {percent}% complete · {open_issues} open · {closed_issues} closed
    </div>
  );
}

export async function milestonesPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const state = page.choice("state", ["open", "closed"]);
  const text = page.query.get("q")?.replaceAll("\0", "").trim().slice(0, 255) ?? "";
  const context = await page.admit("listMilestones", { params: repo.params, query: pagingOf(page) });
  const { rows, total, counts } = await searchMilestones(context.db, repo.id, { text, state }, context.page);
  return (
    <RepoFrame repo={repo} tab="issues" title="Milestones">
      <h1 class="title is-4 mb-4">Milestones</h1>
      <div class="mb-4">
        <SearchField label="Search milestones" hidden={{ state }} />
      </div>
      <ListBox
        header={<StateLinks counts={counts} current={state} />}
        empty={<EmptyState icon={Milestone} title={`No ${state} milestones${text && " match"}`} />}
      >
        {rows.map((milestone) => (
          <div class="spread">
            <div>
              <a class="row-title" href={`${repo.path}/milestone/${milestone.number}`}>
                <bdi>{milestone.title}</bdi>
              </a>
              <Schedule of={milestone} />
            </div>
            <Progress of={milestone} />
          </div>
        ))}
      </ListBox>
      <Pagination of={{ links: pageLinks(context.page, total) }} />
    </RepoFrame>
  );
}

export async function milestonePage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const milestone = await page.get("getMilestone", {
    params: { ...repo.params, milestone_number: page.number("number") },
  });
  const state = page.choice("state", ["open", "closed"]);
  const issues = await page.list("listIssues", {
    params: repo.params,
    query: { milestone: String(milestone.number), state },
  });
  const html = await renderComment(page, repo, milestone.description);
  const counts = { open: milestone.open_issues, closed: milestone.closed_issues };
  return (
    <RepoFrame repo={repo} tab="issues" title={milestone.title}>
      <a href={`${repo.path}/milestones`}>Milestones</a>
      <div class="spread mb-4">
        <div>
          <h1 class="title is-4 mb-1">
            <bdi>{milestone.title}</bdi>
          </h1>
          <Schedule of={milestone} />
        </div>
        <Progress of={milestone} />
      </div>
      {html && (
        <div class="mb-5">
          <RenderedText html={html} />
        </div>
      )}
      <ListBox
        header={<StateLinks counts={counts} current={state} />}
        empty={<EmptyState title={`Nothing in this milestone is ${state}`} />}
      >
        {issues.body.map((issue) => (
          <IssueRow repo={repo} issue={issue} />
        ))}
      </ListBox>
      <Pagination of={issues} />
    </RepoFrame>
  );
}
