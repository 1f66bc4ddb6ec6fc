import type { PullEvent } from "../events.ts";
import type { MergeMethod } from "./state.ts";

declare module "../../../kernel/events.ts" {
  interface Events {
    "pull.auto_merge_enabled": PullEvent & { method: MergeMethod };
    /** Not for a merge. `reason` is a sentence for people. */
    "pull.auto_merge_disabled": PullEvent & { reason: string };
  }
}
