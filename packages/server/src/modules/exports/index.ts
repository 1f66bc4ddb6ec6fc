// Migrations, as GitHub calls them: a job writes an owner's repositories and metadata into a tar.gz archive.
// `importFiles` reads such an archive back, all of it or nothing. The `*-format.ts` files define what it holds.
// `records/` has the lists of a repository, such as its issues and releases: see `records/lists.ts`.
// An archive names users, teams and apps, since ids differ between servers. It holds no credentials, and lists what
// it leaves out. Every archive of an earlier release must still import.

export { archiveRoute } from "./download.ts";
export { type ImportSummary, importFiles } from "./import.ts";
export { maxEntryBytes } from "./import-git.ts";
export { ImportedPacks, packFilePath } from "./import-packs.ts";
export { largeFilePath } from "./large-files.ts";
export { exportsModule } from "./module.ts";
export { assetPath } from "./records/release-format.ts";
export { readTarball } from "./tarball.ts";
