import type { OperationId, Route } from "@forgeline/contract";
import type { AnyHandler } from "./http/execute.ts";
import type { Handlers } from "./http/handler.ts";
import { once } from "./platform/shared-calls.ts";

/** By the folder in spec/. Each is loaded on its first request, so that start-up does not pay for them all. */
const families = {
  "actions-caches": () => import("./features/actions-caches/handlers.ts"),
  "actions-policies": () => import("./features/actions-policies/handlers.ts"),
  advisories: () => import("./features/advisories/handlers.ts"),
  apps: () => import("./features/apps/handlers.ts"),
  artifacts: () => import("./features/artifacts/handlers.ts"),
  assistant: () => import("./features/assistant/handlers.ts"),
  billing: () => import("./features/billing/handlers.ts"),
  branches: () => import("./features/branches/handlers.ts"),
  "code-security": () => import("./features/code-security/handlers.ts"),
  collaborators: () => import("./features/collaborators/handlers.ts"),
  contents: () => import("./features/contents/handlers.ts"),
  emails: () => import("./features/emails/handlers.ts"),
  "enterprise-actions": () => import("./features/enterprise-actions/handlers.ts"),
  "enterprise-roles": () => import("./features/enterprise-roles/handlers.ts"),
  enterprises: () => import("./features/enterprises/handlers.ts"),
  environments: () => import("./features/environments/handlers.ts"),
  events: () => import("./features/events/handlers.ts"),
  "git-data": () => import("./features/git-data/handlers.ts"),
  "gpg-keys": () => import("./features/gpg-keys/handlers.ts"),
  "hosted-runners": () => import("./features/hosted-runners/handlers.ts"),
  issues: () => import("./features/issues/handlers.ts"),
  members: () => import("./features/members/handlers.ts"),
  meta: () => import("./features/meta/handlers.ts"),
  migrations: () => import("./features/exports/handlers.ts"),
  notifications: () => import("./features/notifications/handlers.ts"),
  "org-settings": () => import("./features/org-settings/handlers.ts"),
  "organization-roles": () => import("./features/organization-roles/handlers.ts"),
  organizations: () => import("./features/organizations/handlers.ts"),
  "rate-limit": () => import("./features/rate-limit/handlers.ts"),
  repositories: () => import("./features/repositories/handlers.ts"),
  rulesets: () => import("./features/rulesets/handlers.ts"),
  "run-logs": () => import("./features/run-logs/handlers.ts"),
  "runner-groups": () => import("./features/runner-groups/handlers.ts"),
  "runner-protocol": () => import("./features/runner-protocol/handlers.ts"),
  runners: () => import("./features/runners/handlers.ts"),
  runs: () => import("./features/runs/handlers.ts"),
  search: () => import("./features/search/handlers.ts"),
  secrets: () => import("./features/secrets/handlers.ts"),
  "site-admin": () => import("./features/site-admin/handlers.ts"),
  "ssh-keys": () => import("./features/ssh-keys/handlers.ts"),
  stars: () => import("./features/stars/handlers.ts"),
  statuses: () => import("./features/statuses/handlers.ts"),
  teams: () => import("./features/teams/handlers.ts"),
  "token-requests": () => import("./features/token-requests/handlers.ts"),
  tokens: () => import("./features/tokens/handlers.ts"),
  users: () => import("./features/users/handlers.ts"),
  variables: () => import("./features/variables/handlers.ts"),
  watching: () => import("./features/watching/handlers.ts"),
  webhooks: () => import("./features/webhooks/handlers.ts"),
  workflows: () => import("./features/workflows/handlers.ts"),
};

type Family = Awaited<ReturnType<(typeof families)[keyof typeof families]>>;
type ExportOf<Module> = Module extends unknown ? keyof Module : never;
type Misfit<Module> = Module extends unknown
  ? { [Id in keyof Module & OperationId]: Module[Id] extends Handlers[Id] ? never : Id }[keyof Module & OperationId]
  : never;

type Mismatch =
  | `${Exclude<OperationId, ExportOf<Family>>} has no handler: run npm run scaffold`
  | `${Exclude<ExportOf<Family>, OperationId>} has no operation in the contract`
  | `${Misfit<Family>} has a handler that does not fit its operation`;

/** Turns a mismatch into one short type error that names it. From here on all handlers are treated alike. */
type Complete<_Mismatch extends never> = Record<string, () => Promise<Partial<Record<OperationId, AnyHandler>>>>;

const loaders = families as unknown as Complete<Mismatch>;
const loaded = new Map<OperationId, () => Promise<AnyHandler | undefined>>();

async function load({ id, family }: Route): Promise<AnyHandler | undefined> {
  // A handler need not be written in the family of its operation.
  for (const loader of [loaders[family], ...Object.values(loaders)]) {
    const handler = (await loader?.())?.[id];
    if (handler) return handler;
  }
  return undefined;
}

export function handlerOf(route: Route): Promise<AnyHandler | undefined> {
  const handler = loaded.get(route.id) ?? once(() => load(route));
  loaded.set(route.id, handler);
  return handler();
}
