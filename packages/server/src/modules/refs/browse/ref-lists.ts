import { refPages } from "../../../git/ref-pages.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { type Page, type Paged, pageOfList } from "../../../platform/db/paging.ts";
import type { Repo } from "../../repos/index.ts";
import { highestVersionFirst } from "../contents/tag-order.ts";
import { findRefsNamed } from "./revision.ts";

export interface NamedRef {
  /** Without `refs/heads/` or `refs/tags/`. */
  name: string;
  /** For an address: the whole name of a branch that a tag of the same name would win over. */
  ref: string;
  sha: string;
}

/** The branches or tags whose names hold `search`, in any case. The default branch comes first, and so does the highest tag. */
export async function searchRefs(
  db: Db,
  repo: Repo,
  kind: "branch" | "tag",
  search: string,
  page: Page,
): Promise<Paged<NamedRef>> {
  const folder = kind === "branch" ? "refs/heads/" : "refs/tags/";
  const key = nameKey(search);
  const refs: NamedRef[] = [];
  for await (const rows of refPages(db, repo.id, folder)) {
    for (const { name: whole, sha, type } of rows) {
      const name = whole.slice(folder.length);
      if (type === "commit" && nameKey(name).includes(key)) refs.push({ name, ref: name, sha });
    }
  }
  if (kind === "tag") return pageOfList(highestVersionFirst(refs), page);
  const isDefault = ({ name }: NamedRef): boolean => name === repo.default_branch;
  const branches = pageOfList([...refs.filter(isDefault), ...refs.filter((ref) => !isDefault(ref))], page);
  const rivalsOf = ({ name }: NamedRef): string[] => [`refs/${name}`, `refs/tags/${name}`];
  const taken = await findRefsNamed(db, repo.id, branches.rows.flatMap(rivalsOf));
  for (const branch of branches.rows)
    if (rivalsOf(branch).some((name) => taken.has(name))) branch.ref = folder + branch.name;
  return branches;
}
