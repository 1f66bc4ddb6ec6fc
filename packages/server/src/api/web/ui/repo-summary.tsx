import type { Schemas } from "@forgeline/contract";
import { CircleDot, GitFork, Star } from "lucide";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { Html } from "../route.ts";
import { Icon } from "./icon.tsx";
import { counted, StateTag, Time } from "./text.tsx";

type Details =
  "visibility" | "archived" | "language" | "stargazers_count" | "forks_count" | "open_issues_count" | "pushed_at";
type Listed = Pick<Schemas["Repository"], "full_name" | "description"> & Partial<Pick<Schemas["Repository"], Details>>;

/** A repository as a row of a `ListBox`. */
export function RepoSummary({ repo }: { repo: Listed }): Html {
  const counts = [
    [Star, repo.stargazers_count, "star"],
    [GitFork, repo.forks_count, "fork"],
    [CircleDot, repo.open_issues_count, "open item"],
  ] as const;
  return (
    <div>
      <div class="cluster">
        <a class="row-title" href={accountPath(repo.full_name)}>
          {repo.full_name}
        </a>
        {repo.visibility && <StateTag>{repo.visibility}</StateTag>}
        {repo.archived && <StateTag tone="warning">archived</StateTag>}
      </div>
      {repo.description && (
        <p>
          <bdi>{repo.description}</bdi>
        </p>
      )}
      <div class="row-facts">
        {repo.language && <span>{repo.language}</span>}
        {counts.map(
          ([icon, count = 0, noun]) =>
            count > 0 && (
              <span>
                <Icon of={icon} /> {counted(count, noun)}
              </span>
            ),
        )}
        {repo.pushed_at && (
          <span>
            Pushed <Time at={repo.pushed_at} />
          </span>
        )}
      </div>
    </div>
  );
}
