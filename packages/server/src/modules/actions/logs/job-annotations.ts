import type { CommonContext } from "../../../kernel/http/handler.ts";
import type { Annotation, CheckRun } from "../../checks/index.ts";
import { runById } from "../runs/queries.ts";
import { annotationsIn } from "./annotations.ts";
import { readLogs, selectLogs, textOf } from "./reading.ts";

export async function annotationsInLog(
  { db, services, now }: CommonContext,
  job: Pick<CheckRun, "id" | "suite_id">,
): Promise<Annotation[]> {
  const [log] = await readLogs(db, services.masterKey, selectLogs(db).where("run_jobs.id", "=", job.id), now);
  return annotationsIn(textOf(log?.sections ?? []), (await runById(db, job.suite_id)).path);
}
