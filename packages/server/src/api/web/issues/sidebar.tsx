import type { Child } from "hono/jsx";
import type { Html } from "../route.ts";
import { Form, Submit, UserLink, usePage } from "../ui/index.ts";
import { addressIn, type Conversation } from "./conversation.ts";
import { LabelChip } from "./label-chip.tsx";
import { labelPath } from "./list-query.ts";
import { AssigneePicker, LabelPicker, MilestonePicker } from "./pickers.tsx";

export const SidebarSection = ({ title, children }: { title: string; children?: Child }): Html => (
  <section>
    <h2>{title}</h2>
    {children}
  </section>
);

interface ChangeProps {
  of: Conversation;
  part: "assignees" | "labels" | "milestone";
  /** The values that the page showed. */
  had?: string[];
  children: Child;
}

const Change = ({ of, part, had = [], children }: ChangeProps): Html => (
  <details open={usePage().typed("part") === part}>
    <summary>Change {part}</summary>
    <Form action={addressIn(of, `/${part}`)} hidden={{ part }}>
      {had.map((value) => (
        <input type="hidden" name="had" value={value} />
      ))}
      {children}
      <Submit small>Save {part}</Submit>
    </Form>
  </details>
);

const orNone = (shown: Html[]): Html =>
  shown.length > 0 ? <div class="cluster">{shown}</div> : <p class="muted">None</p>;

/** The second child of a `with-sidebar issue-layout`. Its own children are further sections, which come first. */
export function Sidebar({ of, children }: { of: Conversation; children?: Child }): Html {
  const { repo, choices } = of;
  const { assignees, labels, milestone, pull_request } = of.issue;
  return (
    <div class="issue-side">
      {children}
      <SidebarSection title="Assignees">
        {orNone(assignees.map((user) => <UserLink user={user} avatar />))}
        {choices && (
          <Change of={of} part="assignees" had={assignees.map(({ login }) => login)}>
            <AssigneePicker all={choices.assignees} chosen={assignees} />
          </Change>
        )}
      </SidebarSection>
      <SidebarSection title="Labels">
        {orNone(
          labels.map((label) => <LabelChip label={label} href={labelPath(repo, Boolean(pull_request), label.name)} />),
        )}
        {choices && (
          <Change of={of} part="labels" had={labels.map(({ name }) => name)}>
            <LabelPicker all={choices.labels} chosen={labels} />
          </Change>
        )}
      </SidebarSection>
      <SidebarSection title="Milestone">
        {orNone(
          milestone
            ? [
                <a href={`${repo.path}/milestone/${milestone.number}`}>
                  <bdi>{milestone.title}</bdi>
                </a>,
              ]
            : [],
        )}
        {choices && (
          <Change of={of} part="milestone">
            <MilestonePicker all={choices.milestones} chosen={milestone} />
          </Change>
        )}
      </SidebarSection>
    </div>
  );
}
