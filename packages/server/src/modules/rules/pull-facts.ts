import type { Schemas } from "@forgeline/contract";
import type { CommitCheck } from "./commit-checks.ts";

/** A reviewer's approval that still stands. */
export interface Approval {
  userId: number;
  /** The reviewer's teams and all their ancestors. */
  teamIds: Set<number>;
  /** The diff or the base has changed since. */
  isStale: boolean;
}

/** Only reviewers who have write access now count, each with their latest verdict, and never the author. */
export interface Reviews {
  approvals: Approval[];
  changeRequests: number;
  unresolvedThreads: number;
}

/** An approval by one of the users, or by a member of one of the teams, stands for the group. */
export interface CodeOwnerGroup {
  names: string[];
  userIds: number[];
  teamIds: number[];
}

/** A run that was started because a `workflows` rule asks for it. */
export interface RequiredRun {
  /** Its check suite has the same. */
  id: number;
  conclusion: Schemas["WorkflowRun"]["conclusion"];
}

/** What rules ask about a pull request. The pulls module supplies it, and reads each fact on first use. */
export interface PullFacts {
  number: number;
  head: string;
  /** The head lacks the base's latest commit. */
  isBehind: boolean;
  pusherId: number | null;
  reviews(): Promise<Reviews>;
  /** The numbers of other open pull requests with the same head commit, on which a writer asks for changes. */
  rejectedTwins(): Promise<number[]>;
  /** Those of the head. */
  checks(): Promise<CommitCheck[]>;
  /** By `requirementKey`. */
  requiredRuns(): Promise<Map<string, RequiredRun>>;
  /** Undefined if it changes too much to tell, and so is `codeOwners`. */
  paths(): Promise<string[] | undefined>;
  codeOwners(): Promise<CodeOwnerGroup[] | undefined>;
}

/** The merge of a pull request, as the cause of a push. */
export interface PullMerge {
  pull: PullFacts;
  method: Schemas["MergeMethod"];
  /** Nothing is merged yet, and the push ends at the test merge. */
  isForecast?: boolean;
}
