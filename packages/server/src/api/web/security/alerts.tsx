// What the pages of every kind of alert share.

import type { Child } from "hono/jsx";
import { ShieldAlert, ShieldCheck, ShieldX } from "lucide";
import type { Listed } from "../operations.ts";
import type { Html } from "../route.ts";
import { inWords } from "../runs/states.tsx";
import {
  EmptyState,
  Field,
  Form,
  Icon,
  type IconNode,
  ListBox,
  Pagination,
  StateTag,
  Submit,
  type Tone,
} from "../ui/index.ts";

const stateLooks: Record<string, [IconNode, Tone]> = { open: [ShieldAlert, "success"], fixed: [ShieldCheck, "done"] };
const lookOf = (state: string): [IconNode, Tone] => stateLooks[state] ?? [ShieldX, "neutral"];

const severityTones: Record<string, Tone> = {
  critical: "danger",
  high: "danger",
  error: "danger",
  medium: "warning",
  warning: "warning",
};

interface AlertProps {
  state: string;
  title: string;
  severity?: string | null;
  /** A line of facts. */
  children?: Child;
}

function Severity({ of }: { of: AlertProps["severity"] }): Html | null {
  return of ? <StateTag tone={severityTones[of]}>{of}</StateTag> : null;
}

/** `of` is what `page.list` returned, and each child an `AlertRow`. */
export function AlertList({ of, children }: { of: Pick<Listed<unknown>, "links">; children?: Child }): Html {
  return (
    <>
      <ListBox empty={<EmptyState icon={ShieldCheck} title="No alerts match" />}>{children}</ListBox>
      <Pagination of={of} />
    </>
  );
}

export function AlertRow({ state, title, severity, href, children }: AlertProps & { href: string }): Html {
  const [icon, tone] = lookOf(state);
  return (
    <div class="state-row">
      <Icon of={icon} class={`tone-${tone}`} label={inWords(state)} />
      <div>
        <a class="row-title" href={href}>
          <bdi>{title}</bdi>
        </a>
        <div class="row-facts">{children}</div>
      </div>
      <span>
        <Severity of={severity} />
      </span>
    </div>
  );
}

export function AlertHeading({ state, title, severity, number, children }: AlertProps & { number: number }): Html {
  const [icon, tone] = lookOf(state);
  return (
    <header class="state-heading">
      <h1 class="title is-4">
        <bdi>{title}</bdi> <span class="muted">#{number}</span>
      </h1>
      <div class="row-facts">
        <StateTag tone={tone} icon={icon}>
          {inWords(state)}
        </StateTag>
        <Severity of={severity} />
        {children}
      </div>
    </header>
  );
}

/** Posts `reason` and `comment` to close an open alert, and neither to reopen a closed one. */
export function AlertForm({
  action,
  isOpen,
  reasons,
}: {
  action: string;
  isOpen: boolean;
  reasons: readonly string[];
}): Html {
  if (!isOpen) {
    return (
      <Form action={action} class="mt-5">
        <Submit kind="plain">Reopen alert</Submit>
      </Form>
    );
  }
  return (
    <Form action={action} class="mt-5">
      <div class="field">
        <label class="label" for="field-reason">
          Reason to dismiss
        </label>
        <div class="select">
          <select id="field-reason" name="reason">
            {reasons.map((reason) => (
              <option value={reason}>{inWords(reason)}</option>
            ))}
          </select>
        </div>
      </div>
      <Field name="comment" label="Comment" />
      <Submit kind="plain">Dismiss alert</Submit>
    </Form>
  );
}
