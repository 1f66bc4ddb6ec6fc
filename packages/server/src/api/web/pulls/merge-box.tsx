import type { Child } from "hono/jsx";
import {
  CircleAlert,
  CircleCheck,
  CirclePause,
  CircleX,
  GitCompareArrows,
  GitMerge,
  GitPullRequestClosed,
  Hourglass,
  X,
} from "lucide";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { counted, Form, Icon, type IconNode, Submit, Time, type Tone, UserLink } from "../ui/index.ts";
import { CheckRow, type Checks, checkLooks, HeldRuns, loadChecks, tallyOf, worstOf } from "./checks.tsx";
import { BranchName, type PullPage } from "./frame.tsx";
import { AutoMergeForm, MergeForms, methodNames } from "./merge-forms.tsx";
import { type ClosedOffers, loadClosedOffers, loadOpenOffers, type OpenOffers } from "./merge-offers.ts";

const maxChecks = 8;
const maxBlockers = 50;

function Part({ icon, tone, title, children }: { icon: IconNode; tone: Tone; title: string; children?: Child }): Html {
  return (
    <div class="merge-part">
      <Icon of={icon} class={`tone-${tone}`} />
      <div>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}

function Action({ to, danger, children }: { to: string; danger?: boolean; children: Child }): Html {
  return (
    <Form action={to}>
      <Submit kind={danger ? "danger" : "plain"} small>
        {children}
      </Submit>
    </Form>
  );
}

type OpenProps = { of: PullPage; offers: OpenOffers };

function Verdict({ of, offers: { blockers, isBlocked, isPending, may } }: OpenProps): Html {
  if (isPending)
    return (
      <Part icon={Hourglass} tone="neutral" title="Checking whether it can be merged">
        <p class="muted">
          That takes a moment. <a href={of.path}>Reload</a>
        </p>
      </Part>
    );
  if (!isBlocked)
    return (
      <Part icon={CircleCheck} tone="success" title="Ready to merge">
        <p class="muted">It has no conflicts with the base branch, and no rule is in the way.</p>
      </Part>
    );
  return (
    <Part icon={CircleX} tone="danger" title="Merging is blocked">
      <ul class="merge-blockers">
        {blockers.slice(0, maxBlockers).map(({ reason, ruleset }) => (
          <li>
            <Icon of={X} class="tone-danger" />
            <span>
              <bdi>{reason}</bdi> {ruleset && <bdi class="muted">(ruleset {ruleset})</bdi>}
            </span>
          </li>
        ))}
      </ul>
      {blockers.length > maxBlockers && <p class="muted">And {blockers.length - maxBlockers} more.</p>}
      {!may.merge && <p class="muted">Only those who may merge are shown every rule.</p>}
    </Part>
  );
}

const checkTitles = {
  success: "All checks have passed",
  warning: "Some checks have not finished",
  danger: "Some checks were not successful",
};

function ChecksPart({ of, checks: { states, listed } }: { of: PullPage; checks: Checks }): Html {
  const { icon, tone } = checkLooks[worstOf(states)];
  return (
    <Part icon={icon} tone={tone} title={checkTitles[tone]}>
      <details open={tone !== "success"}>
        <summary class="muted">{tallyOf(states)}</summary>
        {listed.slice(0, maxChecks).map((check) => (
          <CheckRow check={check} />
        ))}
        {states.length > maxChecks && <a href={`${of.path}/checks`}>All {counted(states.length, "check")}</a>}
      </details>
    </Part>
  );
}

function UpdatePart({ of: { path, pull }, offers: { may } }: OpenProps): Html {
  return (
    <Part icon={GitCompareArrows} tone="warning" title="This branch is behind the base branch">
      <Form action={`${path}/update`} class="cluster" hidden={{ sha: pull.head.sha }}>
        <Submit kind="plain" small>
          Update branch
        </Submit>
        {may.rebase && (
          <Submit kind="plain" small name="method" value="rebase">
            Update with a rebase
          </Submit>
        )}
      </Form>
    </Part>
  );
}

function OpenParts({ of, offers, checks }: OpenProps & { checks: Checks }): Html {
  const [{ path, pull }, { may }] = [of, offers];
  return (
    <>
      <Verdict of={of} offers={offers} />
      {checks.held.length > 0 && (
        <Part icon={CirclePause} tone="warning" title={`${counted(checks.held.length, "run")} awaiting approval`}>
          <HeldRuns of={of} checks={checks} />
        </Part>
      )}
      {checks.states.length > 0 && <ChecksPart of={of} checks={checks} />}
      {may.update && <UpdatePart of={of} offers={offers} />}
      {pull.auto_merge && (
        <Part icon={GitMerge} tone="info" title="Auto-merge is enabled">
          <p class="muted">
            <UserLink user={pull.auto_merge.enabled_by} /> chose “{methodNames[pull.auto_merge.merge_method]}”. That
            happens as soon as nothing blocks it.
          </p>
          {may.disableAutoMerge && <Action to={`${path}/auto-merge/disable`}>Disable auto-merge</Action>}
        </Part>
      )}
      {(may.setDraft || may.enableAutoMerge || offers.methods.some(({ passesWithBypass }) => passesWithBypass)) && (
        <div class="merge-part is-actions">
          <div>
            <MergeForms of={of} offers={offers} />
            {may.enableAutoMerge && <AutoMergeForm of={of} offers={offers} />}
            <div class="cluster">
              {may.setDraft && pull.draft && <Action to={`${path}/ready`}>Ready for review</Action>}
              {may.setDraft && !pull.draft && <Action to={`${path}/draft`}>Convert to draft</Action>}
            </div>
          </div>
        </div>
      )}
    </>
  );
}

function ClosedParts({ of: { repo, pull, path }, may }: { of: PullPage; may: ClosedOffers }): Html {
  const [icon, tone, title]: [IconNode, Tone, string] = pull.merged
    ? [GitMerge, "done", "Merged and closed"]
    : [GitPullRequestClosed, "danger", "Closed without being merged"];
  const commit = pull.merged && pull.merge_commit_sha;
  return (
    <Part icon={icon} tone={tone} title={title}>
      {commit && (
        <p class="muted">
          <BranchName pull={pull} side="base" /> moved to{" "}
          <a href={`${repo.path}/commit/${commit}`}>{commit.slice(0, 7)}</a> <Time at={pull.merged_at} />.
        </p>
      )}
      {may.deleteBranch && !pull.merged && (
        <p class="muted">
          <Icon of={CircleAlert} /> <BranchName pull={pull} side="head" /> has commits that are not merged.
        </p>
      )}
      <div class="cluster">
        {may.restoreBranch && <Action to={`${path}/branch/restore`}>Restore branch</Action>}
        {may.deleteBranch && (
          <Action to={`${path}/branch/delete`} danger>
            Delete branch
          </Action>
        )}
      </div>
    </Part>
  );
}

export async function mergeBox(page: PageContext, of: PullPage): Promise<Html> {
  return (
    <section class="merge-box" id="merge" aria-label="Merging">
      {of.pull.state === "open" ? (
        <OpenParts of={of} offers={await loadOpenOffers(page, of)} checks={await loadChecks(page, of)} />
      ) : (
        <ClosedParts of={of} may={await loadClosedOffers(page, of)} />
      )}
    </section>
  );
}
