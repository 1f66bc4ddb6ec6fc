import { updateCodeIndex } from "../code-index/update.ts";
import type { Db } from "../db.ts";
import { isRegularFile, parseCommit } from "../git/format.ts";
import { readObject } from "../git/objects.ts";
import { listFiles } from "../git/trees.ts";
import { measureLanguages } from "./languages.ts";
import { identifyLicense, isLicenseFile } from "./licenses.ts";

/** Sets a repository's size, languages, licence and searchable files from the commit at the tip of its default branch. */
export async function deriveFromFiles(db: Db, repoId: number, commitSha: string): Promise<void> {
  const { tree } = parseCommit(await readObject(db, repoId, commitSha));
  const files = (await listFiles(db, repoId, tree)).filter(({ mode }) => isRegularFile(mode));
  const licenseFile = files.find(({ path }) => isLicenseFile(path));
  await db
    .updateTable("repos")
    .set({
      size: Math.ceil(files.reduce((total, { size }) => total + size, 0) / 1024),
      languages: JSON.stringify(measureLanguages(files)),
      license: licenseFile ? identifyLicense((await readObject(db, repoId, licenseFile.sha)).toString()) : null,
    })
    .where("id", "=", repoId)
    .execute();
  await updateCodeIndex(db, repoId, files);
}
