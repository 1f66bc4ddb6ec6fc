export { createApp, installApp } from "../domain/access/apps.ts";
export { repoRole } from "../domain/access/repo-roles.ts";
export type { TokenOrder } from "../domain/access/token-orders.ts";
export { createUser, findAccount } from "../domain/accounts.ts";
export { setCollaborator } from "../domain/collaborators.ts";
export { setOrgMember } from "../domain/organizations.ts";
export { repoNamed } from "../domain/references.ts";
export * from "./contract-check.ts";
export * from "./world.ts";
