import type { Child } from "hono/jsx";
import { Ban, CircleAlert, CircleCheck, CircleDashed, CircleDot, CircleMinus, CircleX, Clock } from "lucide";
import type { PageRepo } from "../context.ts";
import type { Html } from "../route.ts";
import { Icon, type IconNode, StateTag, type Tone } from "../ui/index.ts";

const failed: [IconNode, Tone] = [CircleX, "danger"];
const passed: [IconNode, Tone] = [CircleCheck, "success"];

/** The states of runs, jobs, steps, checks, deployments and rules. */
const looks: Record<string, [IconNode, Tone]> = {
  success: passed,
  pass: passed,
  failure: failed,
  fail: failed,
  error: failed,
  timed_out: failed,
  startup_failure: failed,
  cancelled: [Ban, "neutral"],
  skipped: [CircleMinus, "neutral"],
  action_required: [CircleAlert, "warning"],
  warning: [CircleAlert, "warning"],
  bypass: [CircleAlert, "warning"],
  notice: [CircleAlert, "info"],
  in_progress: [CircleDot, "warning"],
  waiting: [Clock, "warning"],
};

export const stateOf = ({ status, conclusion }: { status: string; conclusion?: string | null }): string =>
  conclusion ?? status;

export const inWords = (name: string): string => name.replaceAll("_", " ");

export function StateIcon({ state }: { state: string }): Html {
  const [icon, tone] = looks[state] ?? [CircleDashed, "neutral"];
  return <Icon of={icon} class={`tone-${tone}`} label={inWords(state)} />;
}

function StateLabel({ state }: { state: string }): Html {
  const [icon, tone] = looks[state] ?? [CircleDashed, "neutral"];
  return (
    <StateTag tone={tone} icon={icon}>
      {inWords(state)}
    </StateTag>
  );
}

/** A row of a list: its state, its title and a line of facts. */
export function StateRow(props: { state: string; title: Child; href?: string; aside?: Child; children?: Child }): Html {
  const title = <bdi>{props.title}</bdi>;
  return (
    <div class="state-row">
      <StateIcon state={props.state} />
      <div>
        {props.href ? (
          <a class="row-title" href={props.href}>
            {title}
          </a>
        ) : (
          <span class="row-title">{title}</span>
        )}
        <div class="row-facts">{props.children}</div>
      </div>
      {props.aside && <span class="muted is-size-7">{props.aside}</span>}
    </div>
  );
}

/** The heading of a page about one thing, with its buttons and a line of facts. */
export function StateHeading(props: { state: string; title: string; buttons?: Child; children?: Child }): Html {
  return (
    <header class="state-heading">
      <div class="spread">
        <h1 class="title is-4">
          <bdi>{props.title}</bdi>
        </h1>
        <div class="cluster">{props.buttons}</div>
      </div>
      <div class="row-facts">
        <StateLabel state={props.state} />
        {props.children}
      </div>
    </header>
  );
}

export function CommitLink({ repo, sha }: { repo: PageRepo; sha: string }): Html {
  return (
    <a href={`${repo.path}/commit/${sha}`}>
      <code>{sha.slice(0, 7)}</code>
    </a>
  );
}

/** As in "2m 5s". It is empty until the end is known. */
export function duration(start: string | null | undefined, end: string | null | undefined): string {
  if (!start || !end) return "";
  const seconds = Math.max(0, Math.round((Date.parse(end) - Date.parse(start)) / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return [hours && `${hours}h`, minutes && `${minutes}m`, `${seconds % 60}s`].filter(Boolean).join(" ");
}
