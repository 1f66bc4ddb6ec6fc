import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import { assertNoSubRoute } from "../../kernel/http/sub-routes.ts";
import { resolveCommit } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";

export const noCommit = (ref: string): string => `No commit found for SHA: ${ref}`;

export const unknownCommit = (field: string, ref: string): Invalid =>
  new Invalid({ field, code: "invalid", message: noCommit(ref) }, noCommit(ref));

export interface OnCommit {
  db: Db;
  repo: Repo;
  params: { ref: string };
}

export async function findCommit({ db, repo, params }: OnCommit): Promise<string | undefined> {
  const sha = await resolveCommit(db, repo, params.ref);
  if (!sha) await assertNoSubRoute(params.ref, (ref) => resolveCommit(db, repo, ref));
  return sha;
}

export async function requireCommit(context: OnCommit): Promise<string> {
  const sha = await findCommit(context);
  if (!sha) throw unknownCommit("sha", context.params.ref);
  return sha;
}
