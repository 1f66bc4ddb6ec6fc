import type { Schemas } from "@forgeline/contract";
import { Check, CircleDot, MessageSquare, Milestone } from "lucide";
import type { PageRepo } from "../context.ts";
import type { Html } from "../route.ts";
import { Avatar, Icon, Time, usePage } from "../ui/index.ts";
import { conversationPath } from "./conversation.ts";
import { LabelChip } from "./label-chip.tsx";
import { labelPath, listPath, qualifier, type State } from "./list-query.ts";
import { IssueStateIcon } from "./state.tsx";

export function IssueRow({ repo, issue }: { repo: PageRepo; issue: Schemas["Issue"] }): Html {
  const { user, milestone, pull_request } = issue;
  const isPull = pull_request !== undefined;
  return (
    <div class="issue-row">
      <IssueStateIcon issue={issue} />
      <div class="issue-row-main">
        <a class="row-title mr-1" href={conversationPath(repo, issue)}>
          <bdi>{issue.title}</bdi>
        </a>
        {issue.labels.map((label) => (
          <>
            {" "}
            <LabelChip label={label} href={labelPath(repo, isPull, label.name)} />
          </>
        ))}
        <div class="row-facts">
          <span>
            #{issue.number} opened <Time at={issue.created_at} /> by{" "}
            {user ? (
              <a class="muted" href={listPath(repo, isPull, `is:open ${qualifier("author", user.login)}`)}>
                {user.login}
              </a>
            ) : (
              "ghost"
            )}
          </span>
          {issue.closed_at && (
            <span>
              {pull_request?.merged_at ? "Merged" : "Closed"} <Time at={issue.closed_at} />
            </span>
          )}
          {issue.draft && !issue.closed_at && <span>Draft</span>}
          {milestone && (
            <a class="muted" href={`${repo.path}/milestone/${milestone.number}`}>
              <Icon of={Milestone} label="Milestone" /> <bdi>{milestone.title}</bdi>
            </a>
          )}
        </div>
      </div>
      {issue.assignees.slice(0, 3).map((each) => (
        <span role="img" aria-label={`Assigned to ${each.login}`} title={`Assigned to ${each.login}`}>
          <Avatar of={each} />
        </span>
      ))}
      {issue.comments > 0 && (
        <span class="issue-note is-flex-shrink-0">
          <Icon of={MessageSquare} label="Comments" /> {issue.comments}
        </span>
      )}
    </div>
  );
}

interface StateLinksProps {
  counts: Record<State, number>;
  current: State | undefined;
  /** By default this page, with `state` in its query. */
  href?(state: State): string;
}

export const StateLinks = ({ counts, current, href }: StateLinksProps): Html => (
  <nav class="cluster issue-states" aria-label="State">
    {(["open", "closed"] as const).map((state) => (
      <a
        href={href?.(state) ?? usePage().withQuery({ state, page: undefined })}
        aria-current={state === current ? "true" : undefined}
      >
        <Icon of={state === "open" ? CircleDot : Check} /> {counts[state].toLocaleString("en")} {state}
      </a>
    ))}
  </nav>
);
