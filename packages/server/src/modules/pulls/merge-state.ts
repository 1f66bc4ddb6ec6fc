import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import type { Repo } from "../repos/index.ts";
import type { Pull } from "./tables.ts";

export async function mergeableStateOf(_db: Db, _repo: Repo, pull: Pull): Promise<Schemas["MergeableState"]> {
  if (pull.mergeable === null) return "unknown";
  if (!pull.mergeable) return "dirty";
  return pull.draft ? "draft" : "clean";
}
