import type { Schemas } from "@forgeline/contract";
import { found } from "../../../kernel/errors.ts";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import { countStars, findGist, gistPath } from "../../../modules/gists/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import { CommentCard, RenderedText } from "../issues/comment-card.tsx";
import type { Html } from "../route.ts";
import { counted, Field, Form, Pagination, Submit, Time } from "../ui/index.ts";
import { renderFiles } from "./files.tsx";
import { GistFrame, gistParams, titleOf } from "./frame.tsx";

const commentsPerPage = 30;

async function renderComments(page: PageContext, gist: Schemas["Gist"], mayWrite: boolean): Promise<Html> {
  const path = `${gistPath(gist.id)}/comments`;
  const query = { per_page: commentsPerPage };
  const comments = await page.list("listGistComments", { params: gistParams(page), query });
  const cards: Html[] = [];
  for (const { id, user, body, author_association, created_at, updated_at } of comments.body) {
    const mayDelete = mayWrite && [user?.id, gist.owner.id].includes(page.user?.id);
    const remove = (
      <Form action={`${path}/${id}/delete`}>
        <Submit kind="danger" small>
          Delete
        </Submit>
      </Form>
    );
    cards.push(
      <div class="mb-4">
        <CommentCard
          anchor={`gistcomment-${id}`}
          user={user}
          association={author_association}
          at={created_at}
          editedAt={updated_at === created_at ? null : updated_at}
          actions={mayDelete && remove}
        >
          <RenderedText html={await renderMarkdown(body, { mode: "comment", web: page.call.web }, page)} />
        </CommentCard>
      </div>,
    );
  }
  return (
    <>
      <h2 class="title is-5 mt-5">{counted(gist.comments, "comment")}</h2>
      {cards}
      <Pagination of={comments} />
      {mayWrite && (
        <Form action={path}>
          <Field name="body" label="Add a comment" rows={4} required />
          <Submit>Comment</Submit>
        </Form>
      )}
    </>
  );
}

export async function gistPage(page: PageContext): Promise<Html> {
  const [params, sha] = [gistParams(page), page.param("sha")];
  const gist = await (sha
    ? page.get("getGistRevision", { params: { ...params, sha } })
    : page.get("getGist", { params }));
  const { db } = await page.admit("getGist", { params });
  const stars = await countStars(db, found(await findGist(db, gist.id)));
  const mayWrite = await page.may("starGist", params);
  const isStarred = mayWrite && (await unlessRefused(page.list("checkGistStar", { params }))) !== undefined;
  const path = gistPath(gist.id);
  return (
    <GistFrame gist={gist} tab={sha ? "Revisions" : "Files"}>
      <div class="spread mb-4">
        <div class="gist-heading">
          <h1 class="title is-4 mb-1" dir="auto">
            {gist.description?.trim() || titleOf(gist)}
          </h1>
          <div class="row-facts">
            <span>
              {sha ? `Revision ${sha.slice(0, 7)}, made ` : "Updated "}
              <Time at={sha ? gist.history[0]?.committed_at : gist.updated_at} />
            </span>
            <span>{counted(stars, "star")}</span>
            <code>git clone {gist.git_pull_url}</code>
          </div>
        </div>
        {mayWrite && (
          <div class="cluster">
            <Form action={`${path}/star`} hidden={{ starred: String(!isStarred) }}>
              <Submit kind="plain">{isStarred ? "Unstar" : "Star"}</Submit>
            </Form>
            {gist.owner.id !== page.user?.id && (
              <Form action={`${path}/forks`}>
                <Submit kind="plain">Fork</Submit>
              </Form>
            )}
          </div>
        )}
      </div>
      {await renderFiles(page, Object.values(gist.files))}
      {gist.truncated && <p class="muted">This gist has more files. Clone it to get them all.</p>}
      {!sha && (await renderComments(page, gist, mayWrite))}
    </GistFrame>
  );
}

export async function starGist(page: PageContext): Promise<Response> {
  await page.send(page.field("starred") === "true" ? "starGist" : "unstarGist", { params: gistParams(page) });
  return page.redirect(gistPath(page.param("gist")));
}

export async function forkGist(page: PageContext): Promise<Response> {
  const fork = await page.send("forkGist", { params: gistParams(page) });
  return page.redirect(gistPath(fork.id), "This is your fork.");
}

export async function addComment(page: PageContext): Promise<Response> {
  const params = gistParams(page);
  const { id } = await page.send("createGistComment", { params, body: { body: page.field("body") } });
  const last = Math.ceil((await page.get("getGist", { params, free: true })).comments / commentsPerPage);
  return page.redirect(`${gistPath(params.gist_id)}${last > 1 ? `?page=${last}` : ""}#gistcomment-${id}`);
}

export async function deleteComment(page: PageContext): Promise<Response> {
  await page.send("deleteGistComment", { params: { ...gistParams(page), comment_id: page.number("comment") } });
  return page.redirect(gistPath(page.param("gist")), "The comment was deleted.");
}
