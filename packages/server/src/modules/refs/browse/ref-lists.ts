import { refsStartingWith } from "../../../git/refs.ts";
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
  const rows = await refsStartingWith(db, repo.id, folder).where("type", "=", "commit").orderBy("name").execute();
  const key = nameKey(search);
  const refs = rows
    .map(({ name, sha }) => ({ name: name.slice(folder.length), ref: name.slice(folder.length), sha }))
    .filter(({ name }) => nameKey(name).includes(key));
  if (kind === "tag") return pageOfList(highestVersionFirst(refs), page);
  const isDefault = ({ name }: NamedRef): boolean => name === repo.default_branch;
  const branches = pageOfList([...refs.filter(isDefault), ...refs.filter((ref) => !isDefault(ref))], page);
  const rivalsOf = ({ name }: NamedRef): string[] => [`refs/${name}`, `refs/tags/${name}`];
  const taken = await findRefsNamed(db, repo.id, branches.rows.flatMap(rivalsOf));
  for (const branch of branches.rows)
    if (rivalsOf(branch).some((name) => taken.has(name))) branch.ref = folder + branch.name;
  return branches;
}
