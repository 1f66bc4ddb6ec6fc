import type { Db } from "../../kernel/db.ts";
import { NotFound, Refusal, Relocated } from "../../kernel/errors.ts";
import type { Viewer } from "../access/index.ts";
import { fullName, type Repo, selectRepos } from "../repos/index.ts";
import { readableKinds } from "./guards.ts";

const issuePath = /^\/(repos\/[^/]+|repositories)\/[^/]+\/issues\/[^/]+/;

/** The answer for a number that no issue of the repository has. Only who may read a transferred issue is led to it. */
export async function refusalForFormer(db: Db, viewer: Viewer, repo: Repo, number: number): Promise<Refusal> {
  if (!readableKinds(viewer, repo).includes(0)) return new NotFound();
  const deleted = db.selectFrom("deleted_issues").select("number").where("repo_id", "=", repo.id);
  if (await deleted.where("number", "=", number).executeTakeFirst()) return new Refusal(410, "This issue was deleted");

  const place = await selectRepos(db, viewer.visibility)
    .innerJoin("issues", "issues.repo_id", "repos.id")
    .innerJoin("issue_redirects", "issue_redirects.issue_id", "issues.id")
    .select("issues.number")
    .where("issue_redirects.repo_id", "=", repo.id)
    .where("issue_redirects.number", "=", number)
    .executeTakeFirst();
  if (!place || !readableKinds(viewer, place).includes(0)) return new NotFound();
  return new Relocated((path) => path.replace(issuePath, `/repos/${fullName(place)}/issues/${place.number}`));
}
