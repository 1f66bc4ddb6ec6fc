import type { Schemas } from "@forgeline/contract";
import { FileCode } from "lucide";
import { gistPath } from "../../../modules/gists/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { AccountFrame, counted, EmptyState, ListBox, Pagination, StateTag, Time, UserLink } from "../ui/index.ts";
import { GistFrame, gistParams, titleOf } from "./frame.tsx";

function GistList({ gists, empty }: { gists: Schemas["GistSummary"][]; empty: string }): Html {
  return (
    <ListBox empty={<EmptyState title={empty} icon={FileCode} />}>
      {gists.map((gist) => (
        <div>
          <div class="cluster">
            <a href={gistPath(gist.id)} class="has-text-weight-semibold">
              {gist.owner.login} / <bdi>{titleOf(gist)}</bdi>
            </a>
            {!gist.public && <StateTag>secret</StateTag>}
          </div>
          {gist.description && <p dir="auto">{gist.description}</p>}
          <div class="row-facts">
            <span>
              {gist.truncated && "Over "}
              {counted(Object.keys(gist.files).length, "file")}
            </span>
            <span>{counted(gist.comments, "comment")}</span>
            <span>
              Updated <Time at={gist.updated_at} />
            </span>
          </div>
        </div>
      ))}
    </ListBox>
  );
}

export async function userGistsPage(page: PageContext): Promise<Html> {
  const params = { username: page.param("login") };
  const [account, gists] = [await page.get("getUser", { params }), await page.list("listUserGists", { params })];
  return (
    <AccountFrame account={account} title={`Gists · ${account.login}`}>
      <h1 class="title is-4">Gists</h1>
      <GistList gists={gists.body} empty="No gists" />
      <Pagination of={gists} />
    </AccountFrame>
  );
}

export async function forksPage(page: PageContext): Promise<Html> {
  const params = gistParams(page);
  const [gist, forks] = [await page.get("getGist", { params }), await page.list("listGistForks", { params })];
  return (
    <GistFrame gist={gist} tab="Forks">
      <h1 class="title is-4">Forks</h1>
      <GistList gists={forks.body} empty="No forks to show" />
      <Pagination of={forks} />
    </GistFrame>
  );
}

export async function revisionsPage(page: PageContext): Promise<Html> {
  const params = gistParams(page);
  const [gist, revisions] = [await page.get("getGist", { params }), await page.list("listGistRevisions", { params })];
  return (
    <GistFrame gist={gist} tab="Revisions">
      <h1 class="title is-4">Revisions</h1>
      <ListBox empty={<EmptyState title="No revisions on this page" />}>
        {revisions.body.map(({ version, user, committed_at, change_status }) => (
          <div class="cluster">
            <a class="is-family-code" href={`${gistPath(gist.id)}/${version}`}>
              {version.slice(0, 7)}
            </a>
            {user && <UserLink user={user} avatar />}
            <span class="muted">
              <Time at={committed_at} />
            </span>
            <span class="tone-success">{counted(change_status.additions, "addition")}</span>
            <span class="tone-danger">{counted(change_status.deletions, "deletion")}</span>
          </div>
        ))}
      </ListBox>
      <Pagination of={revisions} />
    </GistFrame>
  );
}
