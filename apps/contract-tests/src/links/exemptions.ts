// The exceptions to links.test.ts. One that has a reason fails once it is no longer needed.

/** Links to these hosts are never fetched. */
export const otherHosts: Record<string, string> = {
  "spdx.org": "A license's text is published there.",
  "downloads.example": "The setting `runner_downloads` names it.",
};

/** Links in an answer that are closed to the owner who asked, as their record is in the API. */
export const closedToOwner: Record<string, string> = {
  "/enterprises/globex-corp": "A site administrator creates it for someone else.",
};

/** Private pages that are meant for the stranger too. */
export const openToStranger: Record<string, string> = {
  "/acme/vault/invitations": "The example invites her.",
};

/** Addresses that people and tools know from GitHub, and that no page links to. The crawl starts from these too. */
export const typedAddresses: string[] = [
  "/login",
  "/-/orgs/acme",
  "/-/orgs/acme/repositories",
  "/acme/widgets/commits",
  "/acme/widgets/deployments/production",
  "/acme/widgets/pull/new",
  "/acme/widgets/pull/new/feature/faster",
  "/acme/widgets/releases/latest",
  "/acme/widgets/settings/rules/2",
];

/** Routes that the crawl cannot reach. */
export const unreached: Record<string, string> = {
  "/settings/request-log": "It needs a server with `--controls`.",
  "/:owner/:repo/security/secret-scanning/unblock-secret/:placeholder": "Only the refusal of a push links to it.",
};
