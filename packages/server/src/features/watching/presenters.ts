import type { Schemas } from "@forgeline/contract";
import type { Interest } from "../../domain/interests/table.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import { repoUrl } from "../../http/presenters/repositories.ts";
import type { View } from "../../http/view.ts";

export function presentSubscription(
  { ignored, created_at }: Pick<Interest, "ignored" | "created_at">,
  repo: Repo,
  view: View,
): Schemas["Subscription"] {
  const repository_url = repoUrl(repo, view);
  return {
    subscribed: ignored === 0,
    ignored: ignored === 1,
    reason: null,
    created_at,
    url: `${repository_url}/subscription`,
    repository_url,
  };
}
