import * as z from "zod";
import { check, unusable } from "../api/controls/input.ts";
import type { Db } from "../kernel/db.ts";
import type { Services } from "../kernel/services.ts";
import { fullVisibility } from "../modules/access/index.ts";
import { issueEnrolment, type RunnerHolder } from "../modules/actions/index.ts";
import { findOrg } from "../modules/orgs/index.ts";
import { section } from "../platform/input/input-document.ts";
import { repoCalled } from "./runs.ts";
import type { TestRunnerOptions } from "./types.ts";

interface LaunchedRunner {
  id: number;
  name: string;
  /** Rejects if the runner ends by itself. */
  done: Promise<void>;
  close(): Promise<void>;
}

/** The server never runs a step, so the runner is handed in. */
export type LaunchRunner = (
  options: Omit<TestRunnerOptions, "repo" | "org"> & { url: string; token: string },
) => Promise<LaunchedRunner>;

const [text, flag] = [z.string().min(1).optional(), z.boolean().optional()];
const optionsSchema = section({
  repo: text,
  org: text,
  group: text,
  labels: z.array(z.string()).optional(),
  container: flag,
  allowForks: flag,
  containerUrl: z.url().optional(),
  actionsDir: text,
  allowGithubActions: flag,
  workDir: text,
  act: text,
}).refine(({ repo, org }) => (repo === undefined) !== (org === undefined), "Expected one of repo and org.");

async function holderNamed(db: Db, repo: string | undefined, login = ""): Promise<RunnerHolder> {
  if (repo !== undefined) return { column: "repo_id", id: (await repoCalled(db, repo)).id };
  const org = await findOrg(db, fullVisibility, login);
  if (!org) throw unusable(`There is no organization "${login}".`);
  return { column: "org_id", id: org.id };
}

export async function launchTestRunner(
  { write }: Services,
  url: string,
  launch: LaunchRunner,
  given: TestRunnerOptions = {},
): Promise<LaunchedRunner> {
  const { repo, org, ...options } = check("options", given, optionsSchema);
  const { token } = await write(async (tx) => issueEnrolment(tx, await holderNamed(tx.db, repo, org), "registration"));
  return launch({ ...options, url, token });
}
