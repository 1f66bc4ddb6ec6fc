import type { GitRepo } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { featureBits } from "../repos/index.ts";
import type { ChangedFile } from "./changed-files.ts";
import type { SecretsFound } from "./refusal.ts";
import type { Screen } from "./screen.ts";
import { featuresOf, type ScreenContext } from "./switches.ts";

/** Undefined unless push protection is on. */
export async function screenFor(
  context: ScreenContext,
  db: Db,
  repo: GitRepo,
  userId: number,
): Promise<Screen | undefined> {
  if (!((await featuresOf(db, repo)) & featureBits.secret_scanning_push_protection)) return undefined;
  return (await import("./screen.ts")).openScreen(context, db, repo.id, userId);
}

/** For the files that a request carries. Throw the refusal inside the transaction, which then stores its placeholders. */
export async function screenFiles(
  context: ScreenContext & { db: Db; repo: GitRepo; actor: { id: number } },
  files: () => ChangedFile[] | Promise<ChangedFile[]>,
): Promise<SecretsFound | undefined> {
  return (await screenFor(context, context.db, context.repo, context.actor.id))?.ofFiles(await files());
}
