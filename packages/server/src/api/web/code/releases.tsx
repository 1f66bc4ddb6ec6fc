import type { Schemas } from "@forgeline/contract";
import { FileArchive, Lock, Package, Tag } from "lucide";
import { NotFound } from "../../../kernel/errors.ts";
import { encodeJson } from "../../../kernel/http/json.ts";
import { escapePath } from "../../../kernel/http/page-paths.ts";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import { pageOfReleases } from "../../../modules/releases/index.ts";
import type { PageContext, PageRepo } from "../context.ts";
import { askedPage, pagingOf } from "../paging.ts";
import type { Html } from "../route.ts";
import {
  counted,
  EmptyState,
  Icon,
  ListBox,
  Pagination,
  RepoFrame,
  SearchField,
  StateTag,
  Time,
  UserLink,
} from "../ui/index.ts";
import { archiveFormats, archivePath } from "./downloads.ts";
import { codePath } from "./place.ts";
import { sizeOf } from "./sizes.ts";

type Release = Schemas["Release"];

/** What the list shows of each release. */
const listLimits = { releases: 10, assets: 10, characters: 10_000 };

export const nameOf = ({ name, tag_name }: Release): string => name?.trim() || tag_name || "Untitled";

export const releasePath = (repo: PageRepo, { id, draft, tag_name }: Release): string =>
  `${repo.path}/releases/tag/${draft ? `untagged-${id}` : escapePath(tag_name)}`;

function Assets({ repo, release, isListed }: { repo: PageRepo; release: Release; isListed: boolean }): Html | null {
  const { assets, draft, tag_name } = release;
  const shown = isListed ? assets.slice(0, listLimits.assets) : assets;
  const formats = draft ? [] : archiveFormats;
  if (assets.length + formats.length === 0) return null;
  return (
    <details class="release-assets" open={!isListed}>
      <summary>
        Assets <span class="counter">{assets.length + formats.length}</span>
      </summary>
      <ul class="entry-list">
        {shown.map(({ name, label, size, download_count, browser_download_url }) => (
          <li>
            <Icon of={Package} class="muted" />
            <a href={browser_download_url}>
              <bdi>{label || name}</bdi>
            </a>
            <span class="entry-note">
              {sizeOf(size)} · {counted(download_count, "download")}
            </span>
          </li>
        ))}
        {shown.length < assets.length && (
          <li>
            <a href={releasePath(repo, release)}>Show all {counted(assets.length, "asset")}</a>
          </li>
        )}
        {formats.map((format) => (
          <li>
            <Icon of={FileArchive} class="muted" />
            <a href={archivePath(repo, `refs/tags/${tag_name}`, format)}>Source code ({format})</a>
          </li>
        ))}
      </ul>
    </details>
  );
}

async function renderRelease(page: PageContext, release: Release, isLatest: boolean, isListed: boolean): Promise<Html> {
  const repo = await page.repo();
  const { draft, tag_name, author } = release;
  const body = release.body ?? "";
  const notes = isListed ? body.slice(0, listLimits.characters) : body;
  const __html = await renderMarkdown(notes, { mode: "comment", web: page.call.web, repo: repo.full_name }, page);
  const [name, tag] = [<bdi>{nameOf(release)}</bdi>, <bdi>{tag_name}</bdi>];
  return (
    <article class="list-box release">
      <div class="release-body">
        <div class="cluster">
          {isListed ? (
            <h2 class="title is-4 mb-0">
              <a href={releasePath(repo, release)}>{name}</a>
            </h2>
          ) : (
            <h1 class="title is-4 mb-0">{name}</h1>
          )}
          {isLatest && <StateTag tone="success">latest</StateTag>}
          {release.prerelease && <StateTag tone="warning">pre-release</StateTag>}
          {draft && <StateTag>draft</StateTag>}
          {release.immutable && <StateTag icon={Lock}>immutable</StateTag>}
        </div>
        <div class="row-facts mt-2 mb-4">
          <span>
            <UserLink user={author} avatar /> {draft ? "drafted" : "released"} this{" "}
            <Time at={release.published_at ?? release.created_at} />
          </span>
          <span>
            <Icon of={Tag} /> {draft ? tag : <a href={codePath(repo, "tree", tag_name)}>{tag}</a>}
          </span>
        </div>
        {notes ? <div class="markdown-body" dangerouslySetInnerHTML={{ __html }} /> : <p class="muted">No notes.</p>}
        {notes.length < body.length && <a href={releasePath(repo, release)}>Read the whole notes</a>}
      </div>
      <Assets repo={repo} release={release} isListed={isListed} />
    </article>
  );
}

export async function releasesPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const { params } = repo;
  const [search, asked] = [page.query.get("q")?.replaceAll("\0", "").trim(), askedPage(page, listLimits.releases)];
  const { rows, total } = await pageOfReleases(await page.admit("listReleases", { params }), asked, search);
  // Each author is JSON already.
  const releases: Release[] = JSON.parse(String(encodeJson(rows).body));
  const latest = await page.optional("getLatestRelease", { params });
  const cards = await Promise.all(releases.map((each) => renderRelease(page, each, each.id === latest?.id, true)));
  return (
    <RepoFrame repo={repo} tab="releases" title="Releases">
      <div class="spread mb-4">
        <h1 class="title is-4">Releases</h1>
        <a class="button" href={`${repo.path}/tags`}>
          <Icon of={Tag} /> Tags
        </a>
      </div>
      <div class="mb-4">
        <SearchField label="Search releases" />
      </div>
      {cards.length > 0 ? (
        cards
      ) : (
        <ListBox empty={<EmptyState title={search ? "No releases match" : "No releases here"} icon={Tag} />} />
      )}
      <Pagination of={pagingOf(asked, total)} />
    </RepoFrame>
  );
}

/** A draft's address has `untagged-` and its id in the place of a tag, and still works once it is published. */
async function findRelease(page: PageContext, { params }: PageRepo, tag: string): Promise<Release | undefined> {
  const published = await page.optional("getReleaseByTag", { params: { ...params, tag } });
  const release_id = Number(/^untagged-(\d{1,15})$/.exec(tag)?.[1]);
  return published ?? (release_id ? page.optional("getRelease", { params: { ...params, release_id } }) : undefined);
}

export async function releasePage(page: PageContext): Promise<Html | Response> {
  const [repo, tag] = [await page.repo(), page.param("tag")];
  const release = await findRelease(page, repo, tag);
  if (!release) {
    // As on GitHub, a tag has this address even without a release.
    if (!(await page.optional("getRef", { params: { ...repo.params, ref: `tags/${tag}` } }))) throw new NotFound();
    return page.redirect(codePath(repo, "tree", tag));
  }
  const latest = await page.optional("getLatestRelease", { params: repo.params });
  return (
    <RepoFrame repo={repo} tab="releases" title={`Release ${nameOf(release)}`}>
      <div class="mb-4">
        <a href={`${repo.path}/releases`}>All releases</a>
      </div>
      {await renderRelease(page, release, release.id === latest?.id, false)}
    </RepoFrame>
  );
}

export async function latestRelease(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const latest = await page.optional("getLatestRelease", { params: repo.params });
  return page.redirect(latest ? releasePath(repo, latest) : `${repo.path}/releases`);
}
