import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { Download } from "lucide";
import { escapePath } from "../../../kernel/http/page-paths.ts";
import { type NamedRef, presentCommits, searchRefs } from "../../../modules/refs/index.ts";
import type { PageContext, PageRepo } from "../context.ts";
import { askedPage, pagingOf } from "../paging.ts";
import type { Html, PageHandler } from "../route.ts";
import { counted, EmptyState, Icon, ListBox, Pagination, RepoFrame, SearchField, StateTag, Time } from "../ui/index.ts";
import { CheckMark, CommitAuthor, loadCheckStates, subjectOf } from "./commit-list.tsx";
import { archiveFormats, archivePath } from "./downloads.ts";
import { admitReader, codePath } from "./place.ts";
import { refKinds } from "./toolbar.tsx";

type Kind = keyof typeof refKinds;

function actionsFor(repo: PageRepo, kind: Kind, { name, ref }: NamedRef): Child {
  if (kind === "tag")
    return archiveFormats.map((format) => (
      <a class="button is-small" href={archivePath(repo, `refs/tags/${name}`, format)}>
        <Icon of={Download} /> {format}
      </a>
    ));
  if (name === repo.default_branch) return <StateTag tone="info">default</StateTag>;
  return (
    <a class="button is-small" href={`${repo.path}/compare/${escapePath(`${repo.default_branch}...${ref}`)}`}>
      Compare
    </a>
  );
}

function Tip({ repo, commit }: { repo: PageRepo; commit: Schemas["Commit"] }): Html {
  return (
    <div class="row-facts">
      <a href={`${repo.path}/commit/${commit.sha}`} class="is-family-code">
        {commit.sha.slice(0, 7)}
      </a>
      <bdi>{subjectOf(commit)}</bdi>
      <span>
        <CommitAuthor commit={commit} /> <Time at={commit.commit.committer.date} />
      </span>
    </div>
  );
}

async function refsPage(page: PageContext, kind: Kind): Promise<Html> {
  const repo = await page.repo();
  const reader = await admitReader(page, repo);
  const [search, asked] = [page.query.get("q")?.trim() ?? "", askedPage(page, 30)];
  const { rows, total } = await searchRefs(reader.db, reader.repo, kind, search, asked);
  const commits = await presentCommits(
    reader,
    reader.repo,
    rows.map(({ sha }) => sha),
  );
  const states = await loadCheckStates(page, repo, rows);
  const { icon, title, plural } = refKinds[kind];
  return (
    <RepoFrame repo={repo} tab="code" title={title}>
      <h1 class="title is-4">{title}</h1>
      <div class="mb-4">
        <SearchField label={`Search ${plural}`} />
      </div>
      <ListBox
        header={counted(total, kind, plural)}
        empty={<EmptyState title={search ? `No ${plural} match` : `No ${plural} here`} icon={icon} />}
      >
        {rows.map((row, index) => (
          <div class="history-row">
            <div>
              <Icon of={icon} class="muted" />{" "}
              <a class="row-title" href={codePath(repo, "tree", row.ref)}>
                <bdi>{row.name}</bdi>
              </a>{" "}
              <CheckMark state={states.get(row.sha)} />
              {commits[index] && <Tip repo={repo} commit={commits[index]} />}
            </div>
            <div class="history-links">{actionsFor(repo, kind, row)}</div>
          </div>
        ))}
      </ListBox>
      <Pagination of={pagingOf(asked, total)} />
    </RepoFrame>
  );
}

export const branchesPage: PageHandler = (page) => refsPage(page, "branch");
export const tagsPage: PageHandler = (page) => refsPage(page, "tag");
