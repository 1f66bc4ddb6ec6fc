import { found } from "../../../kernel/errors.ts";
import { publicVisibility } from "../../access/index.ts";
import { loadRepoAdvisories } from "../../security/index.ts";
import { inDialect, type Payload } from "./context.ts";

export const repository_advisory: Payload<"repository_advisory"> = async ({ action, advisory }, context) => {
  const { presentRepoAdvisories } = await loadRepoAdvisories();
  // Whoever gets the event may manage the advisory, but need not be one who sees the organization's teams.
  const viewed = { ...advisory, viewer_is_insider: 1 as const, repo: found(context.repo) };
  const [shown] = await presentRepoAdvisories(context, publicVisibility, [viewed]);
  return { action, repository_advisory: inDialect(context.view, "RepositoryAdvisory", found(shown)) };
};
