import type { PullEvent } from "../events.ts";

/** A user or a team. */
export type Reviewer = { userId: number; teamId?: undefined } | { teamId: number; userId?: undefined };

export type ReviewRequestEvent = PullEvent & { reviewer: Reviewer; asCodeOwner: boolean };

declare module "../../../kernel/events.ts" {
  interface Events {
    /** One for each reviewer. The actor of a request to a code owner is the pull request's author. */
    "pull.review_requested": ReviewRequestEvent;
    /** Only when someone withdraws it. A request that a review answers, or that ends with access, has no event. */
    "pull.review_request_removed": ReviewRequestEvent;
  }
}
