// Users, organizations and bots, which share the `accounts` table and one set of logins and ids.
// This module owns that table, users' profiles, followers and email addresses, and the name and address under which an
// account appears in commits. Anyone can add any address, so only a verified one says whose it is.
// What only an organization has is in `orgs`. Renaming, suspending and deleting an account are in `admin`.

export {
  type Account,
  type AccountRef,
  accountRefColumns,
  assertLogin,
  assertLoginFree,
  changeAccount,
  createAccount,
  findAccount,
  normalizeLogin,
  orgNamed,
  userNamed,
} from "./accounts.ts";
export { accountsById } from "./by-id.ts";
export {
  accountsByAddress,
  botAddress,
  identityOf,
  isAddressOf,
  ownsAddress,
  type Person,
  personOf,
  readIdentity,
} from "./commit-identity.ts";
export { addEmail } from "./emails/emails.ts";
export { type Email, emailsOf, findVerifiedEmail } from "./emails/queries.ts";
export { follow, reasonNotToFollow } from "./follows/follow.ts";
export { followCount, followCounts, isActiveFollow, isFollowing } from "./follows/queries.ts";
export { gistTotals } from "./gist-totals.ts";
export { asActor, asOwner, loadAccount, loadActor } from "./loaders.ts";
export { accountsModule } from "./module.ts";
export { presentPlan } from "./plans.ts";
export { avatarUrl, ghost, presentOrgSummary, presentUser, userFields } from "./presenters.ts";
export { countPrivateCollaborators, repoTotals } from "./repo-totals.ts";
export { addSocialUrls, socialAccountsOf } from "./social/social-accounts.ts";
export { createUser } from "./users/create.ts";
