import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { View } from "../../../kernel/http/view.ts";
import { type Repo, repoUrl } from "../../repos/index.ts";
import type { Artifact } from "./tables.ts";

export function presentArtifact(artifact: Artifact, repo: Repo, view: View, now: string): Schemas["Artifact"] {
  const { id, name, size_in_bytes, created_at, expires_at, head_branch, head_sha } = artifact;
  const head_repository_id = artifact.head_in_fork ? (artifact.head_repo_id ?? 0) : repo.id;
  const url = `${repoUrl(repo, view)}/actions/artifacts/${id}`;
  return {
    id,
    node_id: nodeId("AR", id),
    name,
    size_in_bytes,
    url,
    archive_download_url: `${url}/zip`,
    expired: expires_at <= now,
    digest: `sha256:${artifact.sha256}`,
    created_at,
    updated_at: created_at,
    expires_at,
    workflow_run: { id: artifact.run_id, repository_id: repo.id, head_repository_id, head_branch, head_sha },
  };
}
