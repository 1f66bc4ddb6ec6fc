import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { Check, ChevronDown } from "lucide";
import type { Html } from "../route.ts";
import { Avatar, Icon } from "../ui/index.ts";
import type { Choices } from "./conversation.ts";
import { LabelChip } from "./label-chip.tsx";
import { qualifier, toggler } from "./list-query.ts";

/** A piece of the search, and what stands for it. */
type Option = [piece: string, shown: Child];

const sorts: Option[] = [
  ["sort:created-desc", "Newest"],
  ["sort:created-asc", "Oldest"],
  ["sort:updated-desc", "Recently updated"],
  ["sort:updated-asc", "Least recently updated"],
  ["sort:comments-desc", "Most comments"],
  ["sort:reactions-desc", "Most reactions"],
];

interface MenusProps {
  q: string;
  href(q: string): string;
  choices: Choices;
  /** Their authors are offered too, since a bot cannot be assigned. */
  issues: Schemas["Issue"][];
}

export function ListMenus({ q, href, choices, issues }: MenusProps): Html {
  function menu(name: string, rivals: RegExp, options: Option[]): Child {
    const toggle = toggler(q, rivals);
    const links = [...new Map(options)].map(([piece, shown]) => {
      const choice = toggle(piece);
      return (
        <a href={href(choice.q)}>
          {shown} {choice.isOn && <Icon of={Check} label="Selected" />}
        </a>
      );
    });
    return (
      links.length > 0 && (
        <details class="popover is-right" name="filter">
          <summary>
            {name} <Icon of={ChevronDown} />
          </summary>
          <div class="popover-body">{links}</div>
        </details>
      )
    );
  }
  const people = (name: string, users: Schemas["SimpleUser"][]): Option[] =>
    users.map((user) => [
      qualifier(name, user.login),
      <>
        <Avatar of={user} /> {user.login}
      </>,
    ]);
  const labels = choices.labels.map((label): Option => [qualifier("label", label.name), <LabelChip label={label} />]);
  const milestones = choices.milestones.map(({ title }): Option => [qualifier("milestone", title), <bdi>{title}</bdi>]);
  return (
    <div class="cluster issue-menus">
      {menu(
        "Author",
        /^author:/i,
        people("author", [...issues.flatMap(({ user }) => user ?? []), ...choices.assignees]),
      )}
      {menu("Label", /^no:label$/i, labels)}
      {menu("Milestone", /^(milestone:|no:milestone$)/i, [["no:milestone", "No milestone"], ...milestones])}
      {menu("Assignee", /^(assignee:|no:assignee$)/i, [
        ["no:assignee", "Nobody"],
        ...people("assignee", choices.assignees),
      ])}
      {menu("Sort", /^sort:/i, sorts)}
    </div>
  );
}
