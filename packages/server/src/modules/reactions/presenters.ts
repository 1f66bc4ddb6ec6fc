import type { Schemas } from "@forgeline/contract";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import type { View } from "../../kernel/http/view.ts";
import { type AccountRef, presentUser } from "../accounts/index.ts";
import type { ReactionCounts } from "./queries.ts";
import type { Reaction } from "./tables.ts";

export const presentReaction = (
  { id, content, created_at }: Reaction,
  user: AccountRef | undefined,
  view: View,
): Renderable<Schemas["Reaction"]> => ({
  id,
  node_id: nodeId("REA", id),
  user: user ? presentUser(user, view) : null,
  content,
  created_at,
});

/** The `reactions` field of the record at `subjectUrl`. */
export const presentReactionRollup = (counts: ReactionCounts, subjectUrl: string): Schemas["ReactionRollup"] => ({
  url: `${subjectUrl}/reactions`,
  total_count: Object.values(counts).reduce((sum, count) => sum + count, 0),
  "+1": 0,
  "-1": 0,
  laugh: 0,
  hooray: 0,
  confused: 0,
  heart: 0,
  rocket: 0,
  eyes: 0,
  ...counts,
});
