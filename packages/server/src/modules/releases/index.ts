// Releases, their assets and their generated notes. A published release always has its tag: publishing creates it, and
// deleting it turns the release into a draft. Only those who may push see drafts, so reads start from `selectReleases`.
// A repository that has full releases marks exactly one as the latest.
// An immutable release freezes its assets here, and its tag through `lockTag` in the refs module.

export { addAsset } from "./assets/assets.ts";
export { assetFiles, findAssetToDownload } from "./assets/download.ts";
export { enableImmutability } from "./immutability.ts";
export { chooseLatest } from "./latest.ts";
export { pageOfReleases } from "./list.ts";
export { releasesModule } from "./module.ts";
export { assetDownloadUrl, presentRelease, releaseUrl } from "./presenters.ts";
export {
  findLatestRelease,
  loadReleaseDetails,
  type Reader,
  type ReleaseDetails,
  seesDrafts,
  selectReleases,
} from "./queries.ts";
export { addRelease } from "./save.ts";
export { type Release, tagRef } from "./tables.ts";
export { keepTarget } from "./tags.ts";
