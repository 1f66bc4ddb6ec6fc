import type { Child } from "hono/jsx";
import { Archive, ChevronDown, Download, Eye, GitBranch, GitFork, Link, Lock, Scale, Star, Tag } from "lucide";
import { isEmptyRepo } from "../../../git/refs.ts";
import { found } from "../../../kernel/errors.ts";
import { findDefaultRevision, findEntryAt } from "../../../modules/refs/index.ts";
import { type PageContext, type PageRepo, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, ExternalLink, Icon, ListBox, RepoFrame, StateTag, Time } from "../ui/index.ts";
import { archiveFormats, archivePath } from "./downloads.ts";
import { renderFolder } from "./folder.tsx";
import { admitReader, type Place, titleOf } from "./place.ts";
import { nameOf, releasePath } from "./releases.tsx";
import { loadRefChoices, RefChooser, refKinds } from "./toolbar.tsx";

async function renderAbout(page: PageContext, repo: PageRepo): Promise<Html> {
  const release = await page.optional("getLatestRelease", { params: repo.params });
  const facts = [
    [Link, repo.homepage && <ExternalLink href={repo.homepage} />],
    [Scale, repo.license?.name],
    [Star, counted(repo.stargazers_count, "star")],
    [Eye, counted(repo.subscribers_count ?? 0, "watcher")],
    [GitFork, counted(repo.forks_count, "fork")],
  ] as const;
  return (
    <div class="repo-about">
      <h2>About</h2>
      <p dir="auto">{repo.description || <span class="muted">No description.</span>}</p>
      <div class="cluster">
        {repo.topics.map((topic) => (
          <a class="state-tag tone-info" href={`/search?${new URLSearchParams({ q: `topic:${topic}` })}`}>
            {topic}
          </a>
        ))}
      </div>
      <ul class="muted">
        {facts.map(
          ([icon, text]) =>
            text && (
              <li>
                <Icon of={icon} /> {text}
              </li>
            ),
        )}
      </ul>
      {release && (
        <>
          <h2>Latest release</h2>
          <div class="cluster">
            <Icon of={Tag} class="tone-success" />
            <a class="has-text-weight-semibold" href={releasePath(repo, release)}>
              <bdi>{nameOf(release)}</bdi>
            </a>
            <span class="muted">
              <Time at={release.published_at} />
            </span>
          </div>
        </>
      )}
      {repo.language && (
        <>
          <h2>Language</h2>
          <StateTag>{repo.language}</StateTag>
        </>
      )}
    </div>
  );
}

async function inFrame(page: PageContext, repo: PageRepo, title: string, content: Child): Promise<Html> {
  return (
    <RepoFrame repo={repo} tab="code" title={title}>
      <h1 class="is-sr-only">{repo.full_name}</h1>
      {repo.archived && (
        <div class="notice tone-warning">
          <Icon of={Archive} />
          <p>This repository is archived, so it is read-only.</p>
        </div>
      )}
      <div class="with-sidebar">
        <div>{content}</div>
        {await renderAbout(page, repo)}
      </div>
    </RepoFrame>
  );
}

function CloneMenu({ place: { repo, revision } }: { place: Place }): Html {
  return (
    <details class="popover is-right clone-menu">
      <summary class="button is-primary">
        Clone <Icon of={ChevronDown} />
      </summary>
      <div class="popover-body">
        <div class="clone-address">
          <label class="label" for="clone-url">
            Clone address
          </label>
          <input id="clone-url" class="input is-small is-family-code" readonly value={repo.clone_url} />
          <p class="help">If git asks for a password, give it a token.</p>
        </div>
        {archiveFormats.map((format) => (
          <a href={archivePath(repo, revision.ref, format)}>
            <Icon of={Download} /> Download as {format}
          </a>
        ))}
      </div>
    </details>
  );
}

/** The root of any ref. */
export async function renderHome(page: PageContext, place: Place): Promise<Html> {
  const { repo, reader, revision } = place;
  const choices = await loadRefChoices(place);
  const root = found(await findEntryAt(reader.db, repo.id, revision));
  const content = (
    <>
      <div class="spread mb-4">
        <div class="cluster">
          <RefChooser place={place} choices={choices} view="tree" />
          {(["branch", "tag"] as const).map((kind) => (
            <a class="quiet-link ml-2" href={`${repo.path}/${refKinds[kind].plural}`}>
              <Icon of={refKinds[kind].icon} class="muted" />{" "}
              {counted(choices[kind].total, kind, refKinds[kind].plural)}
            </a>
          ))}
        </div>
        <CloneMenu place={place} />
      </div>
      {await renderFolder(page, place, root)}
    </>
  );
  return inFrame(page, repo, page.param("place") ? titleOf(place) : repo.full_name, content);
}

/** People paste the commands into a shell, and a branch's name may hold `;` or `$`. */
const quoted = (word: string): string => (/^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function FirstPush({ repo }: { repo: PageRepo }): Html {
  const [url, branch] = [quoted(repo.clone_url), quoted(repo.default_branch)];
  const push = [`git remote add origin ${url}`, `git push -u origin HEAD:${branch}`];
  const guides = {
    "Start a new repository": [`git init -b ${branch}`, `git commit --allow-empty -m "First commit"`, ...push],
    "Or push one that you have": push,
  };
  return (
    <ListBox header="This repository is empty">
      {Object.entries(guides).map(([title, commands]) => (
        <>
          <h2 class="has-text-weight-semibold mb-2">{title}</h2>
          <pre class="first-push">{commands.join("\n")}</pre>
        </>
      ))}
      <p class="muted">If git asks for a password, give it a token.</p>
    </ListBox>
  );
}

export async function homePage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const show = (content: Html): Promise<Html> => inFrame(page, repo, repo.full_name, content);
  const reader = await unlessRefused(admitReader(page, repo));
  if (!reader) return show(<ListBox empty={<EmptyState title="Your token may not read the files" icon={Lock} />} />);
  const revision = await findDefaultRevision(reader.db, repo);
  if (revision) return renderHome(page, { repo, reader, revision });
  if (await isEmptyRepo(reader.db, repo.id)) return show(<FirstPush repo={repo} />);
  return show(
    <div class="list-box">
      <EmptyState title="The default branch does not exist" icon={GitBranch}>
        Push <bdi>{repo.default_branch}</bdi>, or look at the <a href={`${repo.path}/branches`}>branches</a> and{" "}
        <a href={`${repo.path}/tags`}>tags</a>.
      </EmptyState>
    </div>,
  );
}
