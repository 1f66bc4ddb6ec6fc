import { found, Refusal } from "../../../kernel/errors.ts";
import { redirectTo, signedUrl } from "../../../kernel/http/downloads.ts";
import { type Context, type Handler, handlerWith, type Reply } from "../../../kernel/http/handler.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { activeJob } from "../runs/claimed-jobs.ts";
import { findRun } from "../runs/queries.ts";
import { assertZip, checkArtifactUpload, removeArtifact, saveArtifact } from "./artifacts.ts";
import { downloadKindOf } from "./download.ts";
import { presentArtifact } from "./presenters.ts";
import { loadArtifact, selectArtifacts } from "./queries.ts";

async function list(context: Context<"listArtifacts">, runId?: number): Promise<Reply<"listArtifacts">> {
  const { db, repo, query, page, view, now } = context;
  let matching = selectArtifacts(db, repo).orderBy("artifacts.id", "desc");
  if (runId !== undefined) matching = matching.where("run_id", "=", runId);
  if (query.name !== undefined) matching = matching.where("artifacts.name", "=", query.name);
  const { rows, total } = await paginate(matching, page);
  const artifacts = rows.map((artifact) => presentArtifact(artifact, repo, view, now));
  return { status: 200, body: { total_count: total, artifacts }, total };
}

export const listArtifacts: Handler<"listArtifacts"> = (context) => list(context);

export const listRunArtifacts: Handler<"listRunArtifacts"> = async (context) =>
  list(context, found(await findRun(context.db, context.repo, context.params.run_id)).id);

export const getArtifact: Handler<"getArtifact"> = async ({ db, repo, params, view, now }) => ({
  status: 200,
  body: presentArtifact(await loadArtifact(db, repo, params.artifact_id), repo, view, now),
});

export const deleteArtifact: Handler<"deleteArtifact"> = async ({ tx, db, repo, params }) => {
  await removeArtifact(tx, await loadArtifact(db, repo, params.artifact_id));
  return { status: 204 };
};

export const downloadArtifact: Handler<"downloadArtifact"> = async (context) => {
  const { db, repo, params, now } = context;
  const artifact = await loadArtifact(db, repo, params.artifact_id);
  if (artifact.expires_at <= now) throw new Refusal(410, "The artifact has expired");
  return redirectTo(signedUrl(context, downloadKindOf(artifact), artifact.id));
};

export const uploadArtifact: Handler<"uploadArtifact"> = handlerWith(
  {
    async admitUpload({ db, viewer, params }) {
      const job = await activeJob(db, viewer.runner, params.job_id);
      const repo = await checkArtifactUpload(db, job, params.artifact_name);
      return { ownerId: repo.owner_id };
    },
    prepare: ({ db, body }: Context<"uploadArtifact">) => assertZip(db, body),
  },
  async ({ tx, viewer, params, query, body, view }: Context<"uploadArtifact">) => {
    const upload = { name: params.artifact_name, retentionDays: query.retention_days, file: body };
    const { artifact, repo } = await saveArtifact(tx, await activeJob(tx.db, viewer.runner, params.job_id), upload);
    return { status: 201 as const, body: presentArtifact(artifact, repo, view, tx.now) };
  },
);
