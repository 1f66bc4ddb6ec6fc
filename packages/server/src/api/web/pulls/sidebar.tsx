import { Check, CircleCheck, CircleDot, FileDiff, MessageSquare, Users, X } from "lucide";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { accountsById, userFields } from "../../../modules/accounts/index.ts";
import { reviewStandingOf } from "../../../modules/pulls/index.ts";
import { closingLinks } from "../../../modules/timeline/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import { SidebarSection } from "../issues/sidebar.tsx";
import type { Html } from "../route.ts";
import { Form, Icon, type Person, Submit, UserLink } from "../ui/index.ts";
import type { PullPage } from "./frame.tsx";

const looks = {
  REQUESTED: { of: CircleDot, class: "tone-warning", label: "Review requested" },
  APPROVED: { of: Check, class: "tone-success", label: "Approved" },
  CHANGES_REQUESTED: { of: FileDiff, class: "tone-danger", label: "Requested changes" },
  COMMENTED: { of: MessageSquare, class: "muted", label: "Commented" },
};

const Mark = ({ of }: { of: keyof typeof looks }): Html => (
  <span title={looks[of].label}>
    <Icon {...looks[of]} />
  </span>
);

interface Reviewer {
  user: Person;
  /** A request for changes still stands while its reviewer is asked again. */
  verdict?: keyof typeof looks;
  isRequested?: boolean;
}

const maxRows = 100;

async function loadReviewers(page: PageContext, { pull, params }: PullPage): Promise<Reviewer[]> {
  const reviewers = new Map<number, Reviewer>();
  const context = await unlessRefused(page.admit("listReviews", { params }));
  if (context) {
    const { verdicts } = await reviewStandingOf(context.db, pull);
    const latest = verdicts.slice(-maxRows);
    const accounts = await accountsById(
      context.db,
      latest.map(({ reviewerId }) => reviewerId),
    );
    for (const { reviewerId, state } of latest) {
      const account = accounts.get(reviewerId);
      if (account) reviewers.set(reviewerId, { user: userFields(account, context.view), verdict: state });
    }
    for (const { user, state } of await page.get("listReviews", { params, query: { per_page: maxRows } })) {
      if (state !== "PENDING" && user.id !== pull.user.id && !reviewers.has(user.id))
        reviewers.set(user.id, { user, verdict: "COMMENTED" });
    }
  }
  for (const user of pull.requested_reviewers)
    reviewers.set(user.id, { ...reviewers.get(user.id), user, isRequested: true });
  return [...reviewers.values()];
}

export async function reviewersSection(page: PageContext, of: PullPage): Promise<Html> {
  const { repo, pull, params, path } = of;
  const reviewers = await loadReviewers(page, of);
  const mayAsk = pull.state === "open" && (await page.may("requestReviewers", params));
  const input = { params: repo.params, query: { per_page: maxRows } };
  const users = (mayAsk && (await page.optional("listAssignees", input))) || [];
  const teams = (mayAsk && (await page.optional("listRepoTeams", input))) || [];
  const teamName = ({ slug }: { slug: string }): string => `${repo.owner.login}/${slug}`;
  const names = [...users.filter(({ id }) => id !== pull.user.id).map(({ login }) => login), ...teams.map(teamName)];
  const requested = (reviewer: string): Html => (
    <>
      <Mark of="REQUESTED" />
      {mayAsk && (
        <Form action={`${path}/reviewers/remove`} hidden={{ reviewer }}>
          <button type="submit" class="muted">
            <Icon of={X} label={`Withdraw the request to ${reviewer}`} />
          </button>
        </Form>
      )}
    </>
  );
  return (
    <SidebarSection title="Reviewers">
      {reviewers.length + pull.requested_teams.length === 0 && <p class="muted">No reviews</p>}
      {reviewers.map(({ user, verdict, isRequested }) => (
        <div class="reviewer-row">
          <UserLink user={user} avatar />
          {verdict && <Mark of={verdict} />}
          {isRequested && requested(user.login)}
        </div>
      ))}
      {pull.requested_teams.map((team) => (
        <div class="reviewer-row">
          <a class="user-link" href={team.html_url.slice(page.call.web.length)}>
            <Icon of={Users} /> <bdi>{teamName(team)}</bdi>
          </a>
          {requested(teamName(team))}
        </div>
      ))}
      {mayAsk && (
        <Form action={`${path}/reviewers`} class="reviewer-row">
          <input
            class="input is-small"
            name="reviewer"
            list="reviewer-names"
            value={page.typed("reviewer")}
            aria-label="Reviewer"
            placeholder="A login, or org/team"
            autocomplete="off"
            required
          />
          <datalist id="reviewer-names">
            {names.map((name) => (
              <option value={name} />
            ))}
          </datalist>
          <Submit kind="plain" small>
            Request
          </Submit>
        </Form>
      )}
    </SidebarSection>
  );
}

export async function linkedIssuesSection(page: PageContext, { repo, pull, params }: PullPage): Promise<Html> {
  const links = await closingLinks(await page.admit("getPull", { params }), "items.source_issue_id", [pull.id]);
  const issues = [...new Map(links.map((link) => [link.issueId, link])).values()];
  const shown = issues.sort((one, other) => one.issueId - other.issueId).slice(0, maxRows);
  return (
    <SidebarSection title="Linked issues">
      {shown.length === 0 && <p class="muted">None</p>}
      {shown.map(({ homeId, login, name, number, issueTitle, issueState }) => (
        <p>
          {issueState === "open" ? (
            <Icon of={CircleDot} class="tone-success" label="Open" />
          ) : (
            <Icon of={CircleCheck} class="tone-done" label="Closed" />
          )}{" "}
          <a href={`${accountPath(`${login}/${name}`)}/issues/${number}`}>
            <bdi>{issueTitle}</bdi> {homeId !== repo.id && `${login}/${name}`}#{number}
          </a>
        </p>
      ))}
    </SidebarSection>
  );
}
