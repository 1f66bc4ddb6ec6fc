import type { Schemas } from "@forgeline/contract";
import {
  CircleCheck,
  CircleDot,
  CircleSlash,
  GitMerge,
  GitPullRequest,
  GitPullRequestClosed,
  GitPullRequestDraft,
} from "lucide";
import type { Html } from "../route.ts";
import { Icon, type IconNode, StateTag, type Tone } from "../ui/index.ts";

type Stated = Pick<Schemas["Issue"], "state" | "state_reason" | "draft" | "pull_request">;

function lookOf({ state, state_reason, draft, pull_request }: Stated): [name: string, icon: IconNode, tone: Tone] {
  if (pull_request) {
    if (pull_request.merged_at) return ["Merged", GitMerge, "done"];
    if (state === "closed") return ["Closed", GitPullRequestClosed, "danger"];
    return draft ? ["Draft", GitPullRequestDraft, "neutral"] : ["Open", GitPullRequest, "success"];
  }
  if (state === "open") return ["Open", CircleDot, "success"];
  if (state_reason === "not_planned") return ["Closed as not planned", CircleSlash, "neutral"];
  return state_reason === "duplicate"
    ? ["Closed as duplicate", CircleSlash, "neutral"]
    : ["Closed", CircleCheck, "done"];
}

export function IssueStateIcon({ issue }: { issue: Stated }): Html {
  const [name, icon, tone] = lookOf(issue);
  return <Icon of={icon} label={name} class={`tone-${tone}`} />;
}

export function IssueStateTag({ issue }: { issue: Stated }): Html {
  const [name, icon, tone] = lookOf(issue);
  return (
    <StateTag tone={tone} icon={icon}>
      {name}
    </StateTag>
  );
}
