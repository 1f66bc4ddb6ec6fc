// Search of code, issues and pull requests, repositories, users, commits, labels and topics.
// The index holds words only. State, labels, owners and visibility are read from their own tables, in the same query.
// Code and commits follow `repo.default_branch_moved`: in the same transaction if the change is small, and otherwise in
// a job. Repositories share the document of a commit, and of a blob at a path. The pass over the files also refreshes
// the repository's size, languages and licence. Other records are indexed in the transaction that saves them.
// `query/` parses a search and turns it into SQL, by the qualifiers that each file in `kinds/` defines.

export { searchMilestones } from "./milestones.ts";
export { searchModule } from "./module.ts";
export { piecesOf } from "./query/parse.ts";
export { indexRepoRecords, rebuildTextIndexes } from "./record-index/backfill.ts";
export { indexRepo } from "./record-index/sources.ts";
export { type RepoIssues, searchRepoIssues } from "./repo-issues.ts";
