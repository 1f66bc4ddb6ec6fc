// The files that tell people how to take part in a project, on its default branch.

import { posix } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { isRegularFile, treeMode } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { readObjectStart } from "../../../git/objects.ts";
import { type PathEntry, treeReader } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import type { View } from "../../../kernel/http/view.ts";
import { publicVisibility } from "../../access/index.ts";
import { findRepo, type Repo, repoUrl } from "../../repos/index.ts";
import { findDefaultRevision } from "../browse/revision.ts";
import { encodePath, repoPageUrl } from "../git-presenters.ts";

export interface CommunityFile extends PathEntry {
  repo: Repo;
  ref: string;
}

/** The entries of `.github`, the root and `docs`, in that order. */
async function entriesOf(db: Db, repo: Repo | undefined): Promise<CommunityFile[]> {
  const revision = repo && (await findDefaultRevision(db, repo));
  if (!revision) return [];
  const read = treeReader(db, repo.id);
  const list = async (folder: string, tree: string): Promise<CommunityFile[]> =>
    (await read(tree)).map(({ name, mode, sha }) => ({ path: folder + name, mode, sha, repo, ref: revision.ref }));
  const root = await list("", (await readCommit(db, repo.id, revision.sha)).tree);
  async function inside(name: string): Promise<CommunityFile[]> {
    const folder = root.find(({ path, mode }) => path === name && mode === treeMode);
    return folder ? list(`${name}/`, folder.sha) : [];
  }
  return [...(await inside(".github")), ...root, ...(await inside("docs"))];
}

function named(entries: CommunityFile[], name: string): CommunityFile | undefined {
  const pattern = new RegExp(`^${name}(\\.(md|markdown|txt|rst|adoc))?$`, "i");
  // Several templates go in a folder of that name.
  const fits = (mode: string): boolean => isRegularFile(mode) || (mode === treeMode && name.endsWith("template"));
  return entries.find(({ path, mode }) => fits(mode) && pattern.test(posix.basename(path)));
}

type Kind = "readme" | "docs" | "conduct" | "contributing" | "security" | "issueTemplate" | "pullTemplate";
export type CommunityFiles = Record<Kind, CommunityFile | undefined>;

/** The owner's public repository `.github` supplies what is missing, except for a readme and documentation. */
export async function communityFilesOf(db: Db, repo: Repo): Promise<CommunityFiles> {
  const own = await entriesOf(db, repo);
  const all = [...own, ...(await entriesOf(db, await findRepo(db, publicVisibility, repo.owner_login, ".github")))];
  return {
    readme: named(own, "readme"),
    docs: own.find(({ path, mode }) => path === "docs" && mode === treeMode),
    conduct: named(all, "code[-_]of[-_]conduct"),
    contributing: named(all, "contributing"),
    security: named(all, "security"),
    issueTemplate: named(all, "issue_template"),
    pullTemplate: named(all, "pull_request_template"),
  };
}

export const linksOf = ({ repo, ref, path, mode }: CommunityFile, view: View): { url: string; html_url: string } => ({
  url: `${repoUrl(repo, view)}/contents/${encodePath(path)}`,
  html_url: `${repoPageUrl(repo, view)}/${mode === treeMode ? "tree" : "blob"}/${encodePath(`${ref}/${path}`)}`,
});

const codesOfConduct = [
  { key: "contributor_covenant", name: "Contributor Covenant" },
  { key: "citizen_code_of_conduct", name: "Citizen Code of Conduct" },
];

/** Each asks those who adopt it to name it. */
export async function identifyConduct(db: Db, { repo, sha }: CommunityFile): Promise<{ key: string; name: string }> {
  const { part } = await readObjectStart(db, repo.id, sha, 32_768);
  const text = new TextDecoder(getBOMEncoding(part) ?? "utf-8").decode(part).toLowerCase().replace(/\s+/g, " ");
  return codesOfConduct.find(({ name }) => text.includes(name.toLowerCase())) ?? { key: "other", name: "Other" };
}
