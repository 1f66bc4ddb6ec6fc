import type { Listeners } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Installation } from "../../apps/index.ts";
import type { InstallationAction } from "../apps/publish.ts";
import { appRecipients } from "../apps/recipients.ts";
import { findAppHook } from "../queries.ts";
import { installedAppHooks } from "../queue.ts";

const publisher = (): Promise<typeof import("../apps/publish.ts")> => import("../apps/publish.ts");

const announce =
  (action: InstallationAction) =>
  async (tx: WriteContext, { installation }: { installation: Installation }, services: Services): Promise<void> => {
    const hook = await findAppHook(tx.db, installation.app_id);
    if (hook?.active) await (await publisher()).publishInstallation(tx, services, hook, installation, action);
  };

/** A repository that comes or goes also joins or leaves the installations that cover it. */
async function announceRepo(
  tx: WriteContext,
  services: Services,
  repoId: number,
  action: "added" | "removed",
  findHooks = installedAppHooks,
): Promise<void> {
  for (const { installation: through, ...hook } of await findHooks(tx.db, { repoId })) {
    const row = tx.db
      .selectFrom("installations")
      .selectAll()
      .where("id", "=", through?.id ?? 0);
    const installation = await row.executeTakeFirstOrThrow();
    await (await publisher()).publishInstallationRepos(tx, services, hook, installation, { [action]: [repoId] });
  }
}

export const listeners: Listeners = {
  async "app.created"(tx, { app, webhook }, services) {
    const stored = webhook && (await findAppHook(tx.db, app.id));
    if (!stored) return;
    const hook = await (await import("../hooks.ts")).noteExposure(tx, services, stored);
    if (hook.active) await (await publisher()).pingApp(tx, services, app, hook);
  },
  "installation.created": announce("created"),
  "installation.deleting": announce("deleted"),
  "installation.suspended": announce("suspend"),
  "installation.unsuspended": announce("unsuspend"),
  async "installation.repos_changed"(tx, { installation, added, removed }, services) {
    const hook = await findAppHook(tx.db, installation.app_id);
    if (!hook?.active || installation.suspended_at !== null) return;
    await (await publisher()).publishInstallationRepos(tx, services, hook, installation, { added, removed });
  },
  "repo.created": (tx, { repo }, services) => announceRepo(tx, services, repo.id, "added"),
  "repo.forked": (tx, { fork }, services) => announceRepo(tx, services, fork.id, "added"),
  // `installedAppHooks` would remember the former owner's hooks for the rest of the transaction.
  "repo.transferring": (tx, { repo }, services) => announceRepo(tx, services, repo.id, "removed", appRecipients),
  "repo.transferred": (tx, { repo }, services) => announceRepo(tx, services, repo.id, "added"),
  "repo.deleting": (tx, { repo }, services) => announceRepo(tx, services, repo.id, "removed"),
};
