// Repositories: creating, editing, forking and deleting them, their collaborators, team grants, topics and LFS objects.
// Every query for a caller starts from `selectRepos`, which returns only what that caller may see, with the caller's role.
// Forks form a tree, the network. A private fork is suspended while its owner cannot read its parent.
// Deleting hides a repository at once, and a job purges its rows later.
// A selection is the list of repositories that something of an organization, such as a secret, is limited to.

export {
  type Associations,
  type Authored,
  associationsOf,
  copyContributors,
  recordContributors,
} from "./associations.ts";
export { addAutolink, autolinksOf } from "./autolinks/autolinks.ts";
export { coarseRoleNames, findCollaboratorRole, setCollaborator } from "./collaborators/collaborators.ts";
export { applyContents, type ContentsCopy, prepareContents } from "./contents-copy.ts";
export { assertMayInsertRepo, createRepo, insertRepoFor } from "./create.ts";
export { deleteRepo, disconnectRepos, retireRepo } from "./delete.ts";
export { type Creator, destinationOrg } from "./destination.ts";
export { editRepo } from "./edit.ts";
export { loadFullRepo } from "./full-repository.ts";
export { ownerRequiresImmutableReleases } from "./immutable-releases/settings.ts";
export { languageNamed, searchLanguageOf } from "./languages.ts";
export { addLargeFile, filesOf, findLargeFiles, storeLargeFile } from "./large-files.ts";
export { licenseFileAmong } from "./licenses.ts";
export { reposOwnedBy } from "./lists.ts";
export { type InRepo, loadRepo, nodeInRepo } from "./loaders.ts";
export {
  findRenamedRepo,
  findRepo,
  findRepoById,
  fullName,
  ownerOf,
  type Repo,
  type RepoQuery,
  repoById,
  selectRepos,
} from "./lookup.ts";
export { reposModule } from "./module.ts";
export { isNameTaken, nameTaken, normalizeRepoName } from "./names.ts";
export { inNetwork, joinNetwork, networkRootOf } from "./network.ts";
export { optionsOf, pickOptions } from "./options.ts";
export {
  presentLicense,
  presentMinimalRepo,
  presentPermissions,
  presentRepo,
  presentToAnyone,
  repoFields,
  repoUrl,
  shownRole,
} from "./presenters.ts";
export { definitionOf, findProperty, propertiesOf, saveProperties, saveProperty } from "./properties/definitions.ts";
export { presentProperty } from "./properties/presenters.ts";
export {
  isDefaultInUse,
  type NamedValues,
  ownPropertyValuesOf,
  propertyMapOf,
  propertyValuesAcross,
  propertyValuesOf,
} from "./properties/queries.ts";
export { type CustomProperty, packValues, unpackValues } from "./properties/tables.ts";
export { choicesOf, faultInValue } from "./properties/value-types.ts";
export { namedValuesIn, setInitialValues } from "./properties/values.ts";
export { ownedRepo, ownerNamed, repoIdsOf, repoNamed, repoOf, withoutOwner } from "./references.ts";
export { followOwnerRename } from "./rename.ts";
export { securityChanges } from "./security/changes.ts";
export {
  type Configuration,
  findConfiguration,
  isEnforced,
  type Settings,
  selectConfigurations,
  settingsOf,
  switchesOf,
} from "./security/configurations.ts";
export {
  clashOf,
  codeScanningBits,
  type Feature,
  featureBits,
  features,
  type Switches,
  scansCode,
  switched,
} from "./security/features.ts";
export { managesSecurityOf } from "./security-managers.ts";
export { addSelected, type Locate, listSelected, removeSelected, setSelected } from "./selection.rest.ts";
export {
  addToSelection,
  clearSelection,
  extendSelection,
  removeFromSelection,
  replaceSelection,
  type Selection,
  type SelectionTable,
  selectableIds,
  selectedRepos,
} from "./selection.ts";
export { firstFiles } from "./starters/first-files.ts";
export { identifyLicense } from "./starters/identify-license.ts";
export { changeRepo, insertRepo, mayHaveInternal } from "./store.ts";
export { filesAt, saveSummary, summarize } from "./summary.ts";
export { handBack, inOpenRepo, reviewForksOfUser, suspendForksUnder } from "./suspension.ts";
export { type RepoRow, visibilityOf } from "./tables.ts";
export { replaceTopics } from "./topics.ts";
