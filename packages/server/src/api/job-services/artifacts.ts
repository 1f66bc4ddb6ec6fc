import { z } from "zod";
import type { Db } from "../../kernel/db.ts";
import { NotFound } from "../../kernel/errors.ts";
import type { RawRoute } from "../../kernel/http/call.ts";
import { signedUrl } from "../../kernel/http/downloads.ts";
import {
  type Artifact,
  artifactsForJob,
  beginUpload,
  downloadKindOf,
  finalizeUpload,
  type RunJob,
  removeArtifact,
} from "../../modules/actions/index.ts";
import { systemClock } from "../../platform/clock.ts";
import { uploadUrl } from "./blobs.ts";
import { int64, text, twirpRoute } from "./twirp.ts";

// The token says which run and job are meant, so the ids that a request gives for them are not read.

const name = text(1000);
const named = z.object({ name, workflow_job_run_backend_id: z.string().optional() });
const uploadOf = (name: string) => ({ kind: "artifact", name, version: "" }) as const;

/** The client adds `retention-days` to the real time, which the server's clock may be far from. */
const daysUntil = (time: string): number =>
  Math.max(1, Math.round((Date.parse(time) - systemClock.now()) / 86_400_000));

/** A client names a listed artifact by its name and its "job". Names repeat between attempts, so that is the attempt. */
const sourceOf = ({ attempt }: Artifact): string => `attempt-${attempt}`;

async function artifactNamed(db: Db, job: RunJob, wanted: z.infer<typeof named>, now: string): Promise<Artifact> {
  const all = await artifactsForJob(db, job, now, { name: wanted.name });
  const artifact = all.find((one) => sourceOf(one) === wanted.workflow_job_run_backend_id) ?? all[0];
  if (!artifact) throw new NotFound(`This run has no artifact named ${wanted.name}`);
  return artifact;
}

export const artifactService: RawRoute[] = [
  twirpRoute(
    "ArtifactService/CreateArtifact",
    z.object({ name, expires_at: z.iso.datetime({ offset: true }).optional(), mime_type: z.string().optional() }),
    async ({ name, expires_at, mime_type = "application/zip" }, { job, write, view }) => {
      const retention_days = expires_at === undefined ? null : daysUntil(expires_at);
      const unzipped = mime_type === "application/zip" ? 0 : 1;
      const address = await write((tx) => beginUpload(tx, job, { ...uploadOf(name), retention_days, unzipped }));
      return { ok: true, signed_upload_url: uploadUrl(view, address) };
    },
  ),
  twirpRoute(
    "ArtifactService/FinalizeArtifact",
    z.object({ name, size: int64.default(0), hash: text(100).startsWith("sha256:").optional() }),
    async ({ name, size, hash }, { job, services }) => {
      const id = await finalizeUpload(services, job, uploadOf(name), { size, sha256: hash?.slice("sha256:".length) });
      return { ok: true, artifact_id: String(id) };
    },
  ),
  twirpRoute(
    "ArtifactService/ListArtifacts",
    z.object({ name_filter: name.optional(), id_filter: int64.optional() }),
    async ({ name_filter: name, id_filter: id }, { job, services, now }) => ({
      artifacts: (await artifactsForJob(services.store.read, job, now, { name, id })).map((artifact) => ({
        workflow_run_backend_id: String(artifact.run_id),
        workflow_job_run_backend_id: sourceOf(artifact),
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(artifact.size_in_bytes),
        created_at: artifact.created_at,
        digest: `sha256:${artifact.sha256}`,
      })),
    }),
  ),
  twirpRoute("ArtifactService/GetSignedArtifactURL", named, async (wanted, context) => {
    const artifact = await artifactNamed(context.services.store.read, context.job, wanted, context.now);
    return { signed_url: signedUrl(context, downloadKindOf(artifact), artifact.id) };
  }),
  twirpRoute("ArtifactService/DeleteArtifact", named, (wanted, { job, write }) =>
    write(async (tx) => {
      const artifact = await artifactNamed(tx.db, job, wanted, tx.now);
      await removeArtifact(tx, artifact);
      return { ok: true, artifact_id: String(artifact.id) };
    }),
  ),
];
