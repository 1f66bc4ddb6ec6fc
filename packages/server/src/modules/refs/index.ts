// A repository's git data as the API shows it: refs, branches and their protection, commits, trees, blobs and files.
// Every change of a ref goes through `updateRef`, whether it comes from REST, a git push, a seed or an import.
// It checks the rules, moves the ref and emits `ref.pushed`. Objects are stored by `git/`, which knows no rules.
// Only a new fork, or a repository made from a template, gets refs in bulk: see `copied-refs.ts`.

export { openArchive } from "./archives/archives.ts";
export { readRawBlob } from "./blob-replies.ts";
export { type BlamedLines, blameFile } from "./browse/blame.ts";
export { type EntryKind, findEntryAt, kindOf, lastCommitAt, pageOfFolder } from "./browse/entries.ts";
export { type FileContent, readFileContent } from "./browse/file-content.ts";
export { type NamedRef, searchRefs } from "./browse/ref-lists.ts";
export { findDefaultRevision, findRevision, type Revision } from "./browse/revision.ts";
export { silentRefs } from "./bulk-pushes.ts";
export { commitFiles } from "./commit-files.ts";
export { presentCommits } from "./commit-lists.ts";
export { commitPresenter, commitUrl } from "./commit-presenters.ts";
export { findInNetwork, findSide, type Side } from "./compare/sides.ts";
export { presentChangedFile } from "./contents/presenters.ts";
export { highestVersionFirst } from "./contents/tag-order.ts";
export { diffReply } from "./diff-replies.ts";
export { type DownloadFolder, type DownloadPlace, readDownloadLink } from "./download-links.ts";
export { addRef } from "./git-data/refs.ts";
export { encodePath, repoPageUrl } from "./git-presenters.ts";
export { loadContent, slowRead } from "./graphql/reads.ts";
export { loadFacts, loadRef, loadRefTarget, refSource } from "./graphql/sources.ts";
export { findTagLock, lockTag } from "./locked-tags.ts";
export { type MergeContext, moveBranch, type PreparedMove, prepareMove } from "./merges/branch-move.ts";
export { prepareMerge } from "./merges/merge-branch.ts";
export { refsModule } from "./module.ts";
export { type PushCommand, PushPass } from "./push.ts";
export { branchOrTagNamed, requireCommit, resolveCommit } from "./resolve.ts";
export { prepareRefUpdate, updateRef } from "./update-ref.ts";
