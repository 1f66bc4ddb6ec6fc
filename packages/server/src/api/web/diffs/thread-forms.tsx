import { NotFound } from "../../../kernel/errors.ts";
import { replyOrDraft } from "../../../modules/pulls/index.ts";
import type { PageContext } from "../context.ts";
import { loadPullPage, PullFrame, pullPlace } from "../pulls/frame.tsx";
import type { Html } from "../route.ts";
import { Field } from "../ui/index.ts";
import { loadThreads, ReviewThread } from "./threads.tsx";

/** Only the files of the same pull request, or else its conversation. */
const backOf = (page: PageContext): string => /^\/files(\?[^#]*)?$/.exec(page.field("back"))?.[0] ?? "";

export async function changeThread(page: PageContext): Promise<Response> {
  const { repo, params, path } = await pullPlace(page);
  const [action, thread_id] = [page.param("action"), page.number("thread")];
  const comment_id = Number(page.field("comment_id"));
  const back = path + backOf(page);
  if (action === "reply") {
    const input = { params: { ...params, comment_id }, body: { body: page.field("body") } };
    const { id } = await page.send("replyToReviewComment", input, replyOrDraft);
    return page.redirect(`${back}#discussion_r${id}`);
  }
  if (action === "delete") await page.send("deleteReviewComment", { params: { ...repo.params, comment_id } });
  else if (action === "resolve") await page.send("resolveReviewThread", { params: { ...params, thread_id } });
  else if (action === "unresolve") await page.send("unresolveReviewThread", { params: { ...params, thread_id } });
  else throw new NotFound();
  return page.redirect(`${back}#thread-${thread_id}`);
}

/** The thread alone, since its forms are on several pages. */
export async function refusedThreadPage(page: PageContext): Promise<Html> {
  const of = await loadPullPage(page);
  const [thread] = (await loadThreads(page, of, page.number("thread"))).threads;
  const back = backOf(page);
  return (
    <PullFrame of={of} tab={back ? "files" : "conversation"}>
      {thread && <ReviewThread thread={thread} back={back} isRefused />}
      {!thread?.mayReply && page.form.has("body") && <Field name="body" label="Your reply" rows={4} />}
    </PullFrame>
  );
}
