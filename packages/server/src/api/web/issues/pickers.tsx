// The fields that choose labels, assignees and a milestone, for a new issue and in the sidebar.

import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Avatar, Field, usePage } from "../ui/index.ts";
import { LabelChip } from "./label-chip.tsx";

interface PickerProps {
  name: "label" | "assignee" | "milestone";
  legend: string;
  /** Those that repeat a value are shown once. */
  options: [value: string, shown: Child][];
  chosen: string[];
}

function Picker({ name, legend, options, chosen }: PickerProps): Html {
  const page = usePage();
  const wasSent = page.typed(name) !== undefined || page.typed(`other_${name}`) !== undefined;
  const checked = wasSent ? page.form.getAll(name) : chosen;
  return (
    <fieldset class="issue-choices">
      <legend class="is-sr-only">{legend}</legend>
      {[...new Map(options)].map(([value, shown]) => (
        <label>
          <input
            type={name === "milestone" ? "radio" : "checkbox"}
            name={name}
            value={value}
            checked={checked.includes(value)}
          />
          {shown}
        </label>
      ))}
    </fieldset>
  );
}

export const LabelPicker = ({ all, chosen }: Record<"all" | "chosen", readonly Schemas["Label"][]>): Html => (
  <>
    <Picker
      name="label"
      legend="Labels"
      chosen={chosen.map(({ name }) => name)}
      options={[...chosen, ...all].map((label) => [label.name, <LabelChip label={label} />])}
    />
    <Field name="other_label" label="Another label" placeholder="Another label" hideLabel />
  </>
);

export const AssigneePicker = ({ all, chosen }: Record<"all" | "chosen", readonly Schemas["SimpleUser"][]>): Html => (
  <>
    <Picker
      name="assignee"
      legend="Assignees"
      chosen={chosen.map(({ login }) => login)}
      options={[...chosen, ...all].map((user) => [
        user.login,
        <>
          <Avatar of={user} /> {user.login}
        </>,
      ])}
    />
    <Field name="other_assignee" label="Another user's login" placeholder="Another user's login" hideLabel />
  </>
);

export function MilestonePicker({
  all,
  chosen,
}: {
  all: Schemas["Milestone"][];
  chosen: Schemas["Milestone"] | null;
}): Html {
  const options = [chosen ?? [], all]
    .flat()
    .map(({ number, title }): [string, Child] => [String(number), <bdi>{title}</bdi>]);
  return (
    <Picker
      name="milestone"
      legend="Milestone"
      options={[["", "None"], ...options]}
      chosen={[String(chosen?.number ?? "")]}
    />
  );
}

/** What a posted picker holds. */
export const picked = (page: PageContext, name: "label" | "assignee"): string[] =>
  [...page.form.getAll(name), page.field(`other_${name}`).trim()].filter(Boolean);
