import type { Schemas } from "@forgeline/contract";
import { keepObjects } from "../../../git/objects.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { found, Invalid } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import type { Repo } from "../../repos/index.ts";
import type { Status } from "../tables.ts";
import type { CommitKey } from "./queries.ts";

type NewStatus = Omit<Status, "id" | "context_key" | "ordinal" | "latest">;

const maxPerContext = 1000;

const supersede = compileOnce((db: Db, { repo_id, sha, context_key }: CommitKey & { context_key: string }) =>
  db
    .updateTable("statuses")
    .set({ latest: null })
    .where("repo_id", "=", repo_id)
    .where("sha", "=", sha)
    .where("latest", "=", 1)
    .where("context_key", "=", context_key)
    .returning("ordinal"),
);

const insert = compileOnce((db: Db, values: Omit<Status, "id">) =>
  db.insertInto("statuses").values(values).returningAll(),
);

/** Stores the status as the latest of its context. An import calls it directly, to keep the creator and the time. */
export async function addStatus(db: Db, values: NewStatus): Promise<Status> {
  const context_key = nameKey(values.context);
  const [previous] = await supersede(db, { repo_id: values.repo_id, sha: values.sha, context_key });
  const ordinal = (previous?.ordinal ?? 0) + 1;
  if (ordinal > maxPerContext) {
    throw new Invalid({
      field: "context",
      message: "This SHA and context has reached the maximum number of statuses.",
    });
  }
  const [status] = await insert(db, { ...values, context_key, ordinal, latest: 1 });
  return found(status);
}

export const isWebUrl = (url: string): boolean => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url);

export function assertWebUrl(url: string, field: string): void {
  if (isWebUrl(url)) return;
  throw new Invalid({ field, code: "invalid", message: `${field} must be an http or https URL.` });
}

/** `sha` is a commit of the repository. */
export async function postStatus(
  tx: WriteContext<Actor>,
  repo: Repo,
  sha: string,
  input: Schemas["NewStatus"] & { context: string },
): Promise<Status> {
  if (input.target_url) assertWebUrl(input.target_url, "target_url");
  await keepObjects(tx.db, repo.id, [sha]);
  const status = await addStatus(tx.db, {
    repo_id: repo.id,
    sha,
    state: input.state,
    context: input.context,
    description: input.description ?? null,
    target_url: input.target_url || null,
    creator_id: tx.actor.id,
    created_at: tx.now,
  });
  await tx.emit({ type: "status.created", repo, status });
  return status;
}
