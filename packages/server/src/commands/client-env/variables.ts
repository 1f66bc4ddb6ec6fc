import { UserError } from "../../platform/user-error.ts";
import { ghVariables } from "./gh.ts";
import { gitVariables } from "./git.ts";

/** Undefined unsets a variable. */
export type Variables = Record<string, string | undefined>;

export interface ClientTarget {
  url: string;
  token: string | undefined;
  /** The server's socket for gh, and a private folder for gh's settings. */
  gh: { socket: string; folder: string } | undefined;
}

/** The changes to `env` that point clients at a server. `forgeline env` prints them, and the test kit applies them. */
export async function clientVariables(target: ClientTarget, env: NodeJS.ProcessEnv): Promise<Variables> {
  const { url, token } = target;
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    throw new UserError("The token must be printable ASCII without spaces, and not empty.");
  }
  return {
    // With either of these gh also calls GitHub, and Terraform would send its token here.
    GH_TOKEN: undefined,
    GITHUB_TOKEN: undefined,
    FORGELINE_URL: url,
    FORGELINE_TOKEN: token,
    ...(await ghVariables(target, env)),
    GH_ENTERPRISE_TOKEN: token,
    GITHUB_API_URL: `${url}/api/v3`,
    GITHUB_BASE_URL: `${url}/`,
    TF_VAR_forgeline_token: token,
    ...gitVariables(target, env),
  };
}
