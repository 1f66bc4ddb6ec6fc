import type { Schemas } from "@forgeline/contract";
import { History } from "lucide";
import { GitMissing } from "../../../git/program/run.ts";
import { lastCommitAt, presentCommits } from "../../../modules/refs/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Icon, Time } from "../ui/index.ts";
import { CheckMark, CommitAuthor, loadCheckStates, subjectOf } from "./commit-list.tsx";
import { type Place, pathTo } from "./place.ts";

export interface LastCommit {
  commit?: Schemas["Commit"];
  state?: Schemas["StatusState"];
}

export async function loadLastCommit(page: PageContext, { repo, reader, revision }: Place): Promise<LastCommit> {
  try {
    const sha = await lastCommitAt(reader, repo.id, revision);
    const [commit] = await presentCommits(reader, reader.repo, [sha]);
    return { commit, state: (await loadCheckStates(page, repo, [{ sha }])).get(sha) };
  } catch (error) {
    // Only a long history needs git, and the files can be shown without it.
    if (error instanceof GitMissing) return {};
    throw error;
  }
}

export function LastCommitLine({ place, last: { commit, state } }: { place: Place; last: LastCommit }): Html {
  const href = `${place.repo.path}/commit/${commit?.sha}`;
  return (
    <div class="spread last-commit">
      {commit && (
        <span>
          <CommitAuthor commit={commit} />{" "}
          <a href={href} class="quiet-link">
            <bdi>{subjectOf(commit)}</bdi>
          </a>{" "}
          <CheckMark state={state} />
        </span>
      )}
      <span class="row-facts">
        {commit && (
          <>
            <a href={href} class="is-family-code">
              {commit.sha.slice(0, 7)}
            </a>
            <Time at={commit.commit.committer.date} />
          </>
        )}
        <a href={pathTo(place, "commits")}>
          <Icon of={History} /> History
        </a>
      </span>
    </div>
  );
}
