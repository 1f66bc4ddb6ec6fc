import type { Listeners } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Release } from "../../releases/index.ts";
import { queueWebhooks } from "../queue.ts";
import { changesOf, type WebhookEvents } from "../webhook-events.ts";

type Data = WebhookEvents["release"];

async function send(
  tx: WriteContext,
  services: Services,
  release: Release,
  actions: Data["action"][],
  changes?: Data["changes"],
): Promise<void> {
  for (const action of actions)
    await queueWebhooks(tx, services, { repoId: release.repo_id }, "release", { action, release, changes });
}

const stageOf = ({ prerelease }: Release): Data["action"] => (prerelease ? "prereleased" : "released");

/** As on GitHub, a draft that is published as a prerelease is not `prereleased`. */
function stepsBetween(before: Release, release: Release): Data["action"][] {
  if (release.draft) return before.draft ? [] : ["unpublished"];
  if (before.draft) return release.prerelease ? ["published"] : ["published", "released"];
  return before.prerelease === release.prerelease ? [] : [stageOf(release)];
}

function textChanges(before: Release, release: Release): Data["changes"] {
  const texts = ({ name, body, tag_name }: Release): Record<string, string> => ({
    name: name ?? "",
    body: body ?? "",
    tag_name,
  });
  return changesOf(texts(before), texts(release), ["name", "body", "tag_name"]);
}

export const listeners: Listeners = {
  "release.created": (tx, { release }, services) =>
    send(tx, services, release, release.draft ? ["created"] : ["created", "published", stageOf(release)]),
  async "release.edited"(tx, { release, before }, services) {
    const [steps, texts] = [stepsBetween(before, release), textChanges(before, release)];
    const latest = release.latest === before.latest ? {} : { make_latest: { to: release.latest === 1 } };
    if (texts || steps.length === 0) await send(tx, services, release, ["edited"], { ...texts, ...latest });
    await send(tx, services, release, steps);
  },
  "release.deleting": (tx, { release }, services) => send(tx, services, release, ["deleted"]),
};
