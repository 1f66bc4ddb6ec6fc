import type { Schemas } from "@forgeline/contract";
import { readCommit, type StoredCommit } from "../../git/history.ts";
import { readSmallObjects } from "../../git/objects.ts";
import type { CommonContext } from "../../kernel/http/handler.ts";
import type { Repo } from "../repos/index.ts";
import { commitPresenter } from "./commit-presenters.ts";

export const maxListedText = 65_536;

/** A copy with each string cut to `maxListedText`. A page of whole commits could take gigabytes. */
export const shortened = <Value>(value: Value): Value =>
  JSON.parse(
    JSON.stringify(value, (_, part) =>
      typeof part === "string" ? part.slice(0, maxListedText).replace(/\p{Cs}$/u, "") : part,
    ),
  );

/** Commits of the repository as a list shows them. */
export async function presentCommits(
  { db, view, now }: Pick<CommonContext, "db" | "view" | "now">,
  repo: Repo,
  shas: string[],
): Promise<Schemas["Commit"][]> {
  const small = await readSmallObjects(db, repo.id, shas, maxListedText);
  const commits: StoredCommit[] = [];
  for (const sha of shas) {
    const commit = await readCommit(db, repo.id, sha, small);
    commits.push(small.has(sha) ? commit : shortened({ ...commit, signedBytes: undefined }));
  }
  const present = await commitPresenter({ db, view, now, repo }, commits);
  const shown: Schemas["Commit"][] = [];
  for (const commit of commits) {
    // A signature is checked against the whole commit.
    const isCut = commit.signed && !small.has(commit.sha);
    shown.push(isCut ? shortened(await present(await readCommit(db, repo.id, commit.sha))) : await present(commit));
  }
  return shown;
}
