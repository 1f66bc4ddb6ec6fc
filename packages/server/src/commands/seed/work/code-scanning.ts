import { gzipSync } from "node:zlib";
import { branchRef, readRef } from "../../../git/refs.ts";
import { Invalid, missing } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { changeRepo, type Repo, repoById, scansCode, securityChanges } from "../../../modules/repos/index.ts";
import { loadCodeScanning } from "../../../modules/security/index.ts";
import { maxSeededBytes, readLocalFile } from "./assets.ts";
import type { Work } from "./schema.ts";
import { runQueued, type Within } from "./within.ts";

export async function seedScan(
  { sarif, file, checkout_uri, ...entry }: Work["code_scanning"][number],
  { tx, repo, folder }: { tx: WriteContext; repo: Repo; folder: string | undefined },
  inSeed: Within,
): Promise<void> {
  const [{ db, now }, { addUpload, findUpload, unpackSarif }] = [tx, await loadCodeScanning()];
  if (!sarif === !file) throw new Invalid({ message: "A scan needs either `sarif` or `file`." });
  const content = gzipSync(file ? await readLocalFile(file, folder, maxSeededBytes) : JSON.stringify(sarif));
  await unpackSarif(content);
  const ref = entry.ref?.startsWith("refs/") ? entry.ref : branchRef(entry.ref ?? repo.default_branch);
  const commit_sha = await readRef(db, repo.id, ref);
  if (!commit_sha) throw missing("ref", `ref ${ref}`);
  if (!scansCode(repo))
    await changeRepo(db, repo.id, await securityChanges(db, repo, { code_security: { status: "enabled" } }), now);
  const { guid } = await addUpload(tx, await repoById(db, repo.id), { ref, commit_sha, checkout_uri, content });
  await runQueued(inSeed, ["process-sarif"]);
  const error = (await findUpload(db, repo.id, guid))?.error;
  if (error) throw new Invalid({ field: file ? "file" : "sarif", message: error });
}
