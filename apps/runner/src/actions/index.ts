// act fetches no action itself. Before it starts, the runner finds all that a job uses, asks the server whether each is
// allowed, and hands act a folder for each. Nothing is kept between jobs, so no job can change what another one runs.

import type { Schemas } from "@forgeline/client";
import { bindActions } from "../act/action-contexts.ts";
import { asMapping } from "../act/expressions.ts";
import { collectActions } from "./collect.ts";
import type { PrepareOptions } from "./options.ts";

export type { ActionSources, PrepareOptions } from "./options.ts";
export { assertActionsDir } from "./sources.ts";

export interface PreparedActions {
  /** The job to write into act's workflow file, in place of the claimed one. */
  job: Schemas["ClaimedJob"];
  /** More arguments for act. */
  args: string[];
  /** More variables for act's own process. */
  env: Record<string, string>;
  /** The first action that needs a container, if any. */
  dockerAction: string | undefined;
}

/**
 * act would clone an action that it was not given from the server, past the policy, and has no option against that.
 * Its git library adds this variable to a header, and sends no request whose header has a control character.
 */
const userAgentVariable = "GO_GIT_USER_AGENT_EXTRA";

/** Fetches the actions that a job uses. If it throws, the job fails, and the error's message is for its log. */
export async function prepareActions(job: Schemas["ClaimedJob"], options: PrepareOptions): Promise<PreparedActions> {
  const used = await collectActions(job, options);
  const steps = await bindActions(job, used, options.folder);
  const runsOf = (uses: unknown) => asMapping(used.documents.get(String(uses))?.runs);
  const uses = [...used.documents.keys()];
  const folders = [...used.folders].map(([name, at]) => `--local-repository=${name}=${at}`);
  return {
    // Without a container, the steps would inherit the variable.
    job: { ...job, steps, env: { [userAgentVariable]: "", ...job.env } },
    args: ["--no-skip-checkout", "--use-new-action-cache", ...folders],
    env: { [userAgentVariable]: "no\u0001fetch" },
    dockerAction: uses.find((one) => runsOf(one).using === "docker"),
  };
}

/** Puts act's error about an action that it was not given in plain words. Any other message stays as it is. */
export function explainActError(message: string): string {
  const [, repository, ref] = /failed to fetch "[^"]*\/([^/"]+\/[^/"]+)" version "([^"]*)"/.exec(message) ?? [];
  if (!repository) return message;
  return (
    `The action ${repository}@${ref} was not fetched, as the action.yml that uses it was not known when the job started. ` +
    "Name it in a step of the job too. That step may have `if: false`."
  );
}
