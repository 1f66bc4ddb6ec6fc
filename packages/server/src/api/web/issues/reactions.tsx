import type { Schemas } from "@forgeline/contract";
import { SmilePlus } from "lucide";
import type { OwnReactions, ReactionContent } from "../../../modules/reactions/index.ts";
import type { Html } from "../route.ts";
import { Form, Icon } from "../ui/index.ts";

const looks: Record<ReactionContent, [emoji: string, name: string]> = {
  "+1": ["👍", "Thumbs up"],
  "-1": ["👎", "Thumbs down"],
  laugh: ["😄", "Laugh"],
  hooray: ["🎉", "Hooray"],
  confused: ["😕", "Confused"],
  heart: ["❤️", "Heart"],
  rocket: ["🚀", "Rocket"],
  eyes: ["👀", "Eyes"],
};
const contents = Object.keys(looks) as ReactionContent[];

interface ReactionsProps {
  counts: Schemas["ReactionRollup"];
  /** Takes `content` to add a reaction, or its id as `remove`. Without it, the reactions are only shown. */
  action?: string | undefined;
  own?: OwnReactions;
}

/** For the footer of a `CommentCard`. */
export function Reactions({ counts, action, own = {} }: ReactionsProps): Html | null {
  const given = contents.filter((content) => counts[content] > 0);
  const face = (content: ReactionContent): Html => (
    <>
      <span role="img" aria-label={looks[content][1]}>
        {looks[content][0]}
      </span>{" "}
      {counts[content] || ""}
    </>
  );
  if (!action)
    return given.length === 0 ? null : (
      <div class="comment-foot cluster">
        {given.map((content) => (
          <span class="state-tag tone-neutral">{face(content)}</span>
        ))}
      </div>
    );

  const button = (content: ReactionContent): Html => (
    <button
      type="submit"
      class={`button is-small is-rounded${own[content] ? " reaction-own" : ""}`}
      name={own[content] ? "remove" : "content"}
      value={own[content] ?? content}
      aria-pressed={own[content] ? "true" : "false"}
    >
      {face(content)}
    </button>
  );
  return (
    <Form action={action} class="comment-foot cluster">
      {given.map(button)}
      {given.length < contents.length && (
        <details class="reaction-picker">
          <summary class="button is-small is-rounded">
            <Icon of={SmilePlus} label="Add a reaction" />
          </summary>
          <div class="cluster mt-2">{contents.filter((content) => counts[content] === 0).map(button)}</div>
        </details>
      )}
    </Form>
  );
}
