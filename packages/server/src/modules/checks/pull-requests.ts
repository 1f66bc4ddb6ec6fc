import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import type { View } from "../../kernel/http/view.ts";
import type { Repo } from "../repos/index.ts";
import type { CheckSuite } from "./tables.ts";

type Head = Pick<CheckSuite, "head_sha" | "head_branch">;

export type PullsOfHead = (head: Head) => Schemas["CheckPullRequest"][];

export async function loadPullsOfHeads(_db: Db, _repo: Repo, _heads: Head[], _view: View): Promise<PullsOfHead> {
  return () => [];
}
