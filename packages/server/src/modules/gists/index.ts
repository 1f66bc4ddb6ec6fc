// Gists, with their revisions, comments, forks and stars. A gist's files are the one branch of a hidden repository.
// No rule, webhook or feed applies to it, so it moves through `applyRevisions` and not through `updateRef`.
// A secret gist is open to whoever has its id. Only lists tell it from a public one.

export { gistBranch, gitRepoOf } from "./files.ts";
export { addGist, assertOwner, prepareGist, restoreGist } from "./gists.ts";
export { gistsModule } from "./module.ts";
export { gistPath } from "./paths.ts";
export { findGist, findRevision, isGistNameTaken } from "./queries.ts";
export { applyRevisions, prepareRevisions, restoreRevisions } from "./revisions.ts";
export { countStars } from "./stars.ts";
export type { Gist } from "./tables.ts";
