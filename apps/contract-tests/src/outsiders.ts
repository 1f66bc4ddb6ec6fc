import type { PermissionLevel } from "@forgeline/contract";
import {
  addRunner,
  appJwt,
  contractOf,
  enrolmentToken,
  type RequestOptions,
  type World,
} from "@forgeline/server/test-support";
import { clientCredentials } from "./callers.ts";
import { marker } from "./marker.ts";

/** What no outsider may be shown. */
export const secret: RegExp = new RegExp(`${marker}|vault`, "i");

export const everyPermissionAt = (level: PermissionLevel): Record<string, PermissionLevel> =>
  Object.fromEntries(Object.keys(contractOf("service").document["x-permissions"] ?? {}).map((name) => [name, level]));
const everything = everyPermissionAt("write");

/** Callers with no right to acme/vault, each for a different reason. */
export const outsiders: Record<string, (world: World) => Promise<RequestOptions> | RequestOptions> = {
  nobody: () => ({}),
  "an OAuth client": () => ({ headers: clientCredentials }),
  "an app's JWT": async (world) => ({ token: await appJwt(world) }),
  "another organization's runner": async (world) => ({ token: (await addRunner(world, { org: "globex" })).token }),
  "a token that registers runners": async (world) => ({ token: await enrolmentToken(world, "registration") }),
  "a stranger": () => ({ token: "cy" }),
  "a member without a role": () => ({ token: "dee" }),
  "an owner without scopes": async (world) => ({
    token: await world.issue({ kind: "classic", user: "ada", scopes: [] }),
  }),
  "a team member with public_repo": async (world) => ({
    token: await world.issue({ kind: "oauth", user: "bo", client_id: "dashboard-id", scopes: ["public_repo", "user"] }),
  }),
  "a team member's token for another repository": async (world) => ({
    token: await world.issue({
      kind: "fine_grained",
      user: "bo",
      resource_owner: "acme",
      repositories: ["gadgets"],
      permissions: everything,
    }),
  }),
  "an owner's token that awaits approval": async (world) => ({
    token: await world.issue({
      kind: "fine_grained",
      user: "ada",
      resource_owner: "acme",
      permissions: everything,
      approval: "pending",
    }),
  }),
  "an installation elsewhere": async (world) => ({
    token: await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" }),
  }),
  "an app that acts for an owner": async (world) => ({
    token: await world.issue({ kind: "app_user", app: "deploy-bot", user: "ada" }),
  }),
  "another repository's workflow": async (world) => ({
    token: await world.issue({ kind: "workflow", repository: "acme/widgets" }),
  }),
};
