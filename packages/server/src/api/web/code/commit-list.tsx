import type { Schemas } from "@forgeline/contract";
import { Check, CircleDashed, Code, GitCommitHorizontal, X } from "lucide";
import { checkRollups, worstState } from "../../../modules/checks/index.ts";
import { type PageContext, type PageRepo, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, Icon, ListBox, StateTag, Time, UserLink } from "../ui/index.ts";

type Commit = Schemas["Commit"];

/** By SHA. A commit without checks is left out. */
export type CheckStates = Map<string, Schemas["StatusState"]>;

/** Of the statuses and the check runs, each counts only if the caller may read it. */
export async function loadCheckStates(
  page: PageContext,
  repo: PageRepo,
  commits: { sha: string }[],
): Promise<CheckStates> {
  const params = { ...repo.params, ref: "HEAD" };
  const admitted = {
    status: await unlessRefused(page.admit("getCombinedStatus", { params })),
    check_run: await unlessRefused(page.admit("listCommitCheckRuns", { params })),
  };
  const states: CheckStates = new Map();
  const context = admitted.status ?? admitted.check_run;
  if (!context) return states;
  for (const [sha, { checks }] of await checkRollups(
    context.db,
    repo.id,
    commits.map(({ sha }) => sha),
  )) {
    const readable = checks.filter(({ kind }) => admitted[kind]);
    if (readable.length > 0) states.set(sha, worstState(readable));
  }
  return states;
}

export function CheckMark({ state }: { state: Schemas["StatusState"] | undefined }): Html | null {
  if (!state) return null;
  if (state === "success") return <Icon of={Check} class="tone-success" label="Checks passed" />;
  if (state === "pending") return <Icon of={CircleDashed} class="tone-warning" label="Checks are pending" />;
  return <Icon of={X} class="tone-danger" label="Checks failed" />;
}

const maxTextLength = 200;

const shortened = (text: string): string => (text.length > maxTextLength ? `${text.slice(0, maxTextLength)}…` : text);

export const subjectOf = ({ commit }: Commit): string =>
  shortened(commit.message.split(/\r?\n/, 1).join()).trim() || "No message";

/** The account, or else the name in the commit. */
export function CommitAuthor({ commit: { author, commit } }: { commit: Commit }): Html {
  if (author && "login" in author) return <UserLink user={author} avatar />;
  return <bdi class="user-link">{shortened(commit.author.name)}</bdi>;
}

interface CommitListProps {
  repo: PageRepo;
  commits: Commit[];
  /** From `loadCheckStates`. */
  states?: CheckStates;
}

function CommitRow({ repo, commit, states }: Omit<CommitListProps, "commits"> & { commit: Commit }): Html {
  const { sha } = commit;
  const href = `${repo.path}/commit/${sha}`;
  return (
    <div class="history-row">
      <div>
        <a class="history-subject" href={href}>
          <bdi>{subjectOf(commit)}</bdi>
        </a>{" "}
        <CheckMark state={states?.get(sha)} />
        <div class="row-facts">
          <span>
            <CommitAuthor commit={commit} /> committed <Time at={commit.commit.committer.date} />
          </span>
          {commit.commit.verification.verified && <StateTag tone="success">verified</StateTag>}
        </div>
      </div>
      <div class="history-links">
        <a class="button is-small is-family-code" href={href}>
          {sha.slice(0, 7)}
        </a>
        <a class="button is-small" href={`${repo.path}/tree/${sha}`} title="Browse the files">
          <Icon of={Code} label={`Browse the files at ${sha.slice(0, 7)}`} />
        </a>
      </div>
    </div>
  );
}

const days = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });

/** In the order given, with a box for each day. */
export function CommitList({ repo, commits, states }: CommitListProps): Html {
  const groups: { day: string; commits: Commit[] }[] = [];
  for (const commit of commits) {
    const time = Date.parse(commit.commit.committer.date);
    const day = Number.isNaN(time) ? "an unknown day" : days.format(time);
    if (groups.at(-1)?.day !== day) groups.push({ day, commits: [] });
    groups.at(-1)?.commits.push(commit);
  }
  if (groups.length === 0) return <ListBox empty={<EmptyState title="No commits" icon={GitCommitHorizontal} />} />;
  return (
    <>
      {groups.map((group) => (
        <ListBox header={`Commits on ${group.day}`}>
          {group.commits.map((commit) => (
            <CommitRow repo={repo} commit={commit} states={states} />
          ))}
        </ListBox>
      ))}
    </>
  );
}
