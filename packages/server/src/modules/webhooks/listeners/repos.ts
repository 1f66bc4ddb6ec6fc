import type { Listeners } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { queueWebhooks } from "../queue.ts";
import { changesOf, type RepoEvents } from "../webhook-events.ts";

const repository = (
  tx: WriteContext,
  services: Services,
  repo: { id: number },
  data: RepoEvents["repository"],
): Promise<void> => queueWebhooks(tx, services, { repoId: repo.id }, "repository", data);

const member = (
  tx: WriteContext,
  services: Services,
  repo: { id: number },
  data: RepoEvents["member"],
): Promise<void> => queueWebhooks(tx, services, { repoId: repo.id }, "member", data);

export const listeners: Listeners = {
  "repo.created": (tx, { repo }, services) => repository(tx, services, repo, { action: "created" }),
  async "repo.forked"(tx, { fork, parent }, services) {
    await repository(tx, services, fork, { action: "created" });
    await queueWebhooks(tx, services, { repoId: parent.id }, "fork", { forkId: fork.id });
  },
  "repo.deleting": (tx, { repo }, services) => repository(tx, services, repo, { action: "deleted" }),
  "repo.transferred": (tx, { repo, from }, services) =>
    repository(tx, services, repo, { action: "transferred", fromId: from.id }),
  "repo.topics_changed": (tx, { repo, before }, services) =>
    repository(tx, services, repo, { action: "edited", changes: { topics: { from: before } } }),
  async "repo.edited"(tx, { before, after }, services) {
    const changes = changesOf(before, after, ["description", "homepage", "default_branch"]);
    if (after.name !== before.name)
      await repository(tx, services, after, {
        action: "renamed",
        changes: { repository: { name: { from: before.name } } },
      });
    if (changes) await repository(tx, services, after, { action: "edited", changes });
    if (after.private !== before.private)
      await repository(tx, services, after, { action: after.private ? "privatized" : "publicized" });
    if (before.private && !after.private) await queueWebhooks(tx, services, { repoId: after.id }, "public", {});
    if (after.archived !== before.archived)
      await repository(tx, services, after, { action: after.archived ? "archived" : "unarchived" });
  },
  "collaborator.added": (tx, { repo, user, role }, services) =>
    member(tx, services, repo, { action: "added", userId: user.id, role }),
  "collaborator.role_changed": (tx, { repo, user, role, before }, services) =>
    member(tx, services, repo, { action: "edited", userId: user.id, role, before }),
  "collaborator.removed": (tx, { repo, user }, services) =>
    member(tx, services, repo, { action: "removed", userId: user.id }),
};
