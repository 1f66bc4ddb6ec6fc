import type { Db } from "../db.ts";
import { fullName, type Repo } from "../repositories/lookup.ts";
import { variablesFor } from "../variables/store.ts";
import type { Contexts } from "../workflow-files/model.ts";
import { actorsOf } from "./lookup.ts";
import type { Run } from "./tables.ts";

/** What a run's expressions can read before any job starts. The names are those of the workflow language. */
export async function contextsOfRun(db: Db, repo: Repo, run: Run): Promise<Contexts> {
  const actors = await actorsOf(db, [run]);
  const github = {
    event_name: run.event,
    event: JSON.parse(run.payload),
    ref: run.ref,
    ref_name: run.head_branch,
    ref_type: run.ref.startsWith("refs/tags/") ? "tag" : "branch",
    base_ref: "",
    head_ref: "",
    sha: run.head_sha,
    repository: fullName(repo),
    repository_id: String(repo.id),
    repository_owner: repo.owner_login,
    repository_owner_id: String(repo.owner_id),
    actor: actors.get(run.actor_id)?.login ?? "",
    actor_id: String(run.actor_id ?? ""),
    triggering_actor: actors.get(run.triggering_actor_id)?.login ?? "",
    workflow: run.name,
    workflow_ref: `${fullName(repo)}/${run.path}@${run.ref}`,
    workflow_sha: run.head_sha,
    run_id: String(run.id),
    run_number: String(run.run_number),
    run_attempt: String(run.attempt),
  };
  return { github, inputs: JSON.parse(run.inputs), vars: await variablesFor(db, repo, null) };
}
