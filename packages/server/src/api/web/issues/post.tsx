import { docIdOf } from "../../../kernel/markup/index.ts";
import type { Html } from "../route.ts";
import { Field, Form, Submit, usePage } from "../ui/index.ts";
import { CommentCard, RenderedText } from "./comment-card.tsx";
import { addressIn, type Conversation, type Post, taskFormOf } from "./conversation.ts";
import { Reactions } from "./reactions.tsx";

interface PostProps {
  of: Conversation;
  post: Post;
}

function Editor({ of, post: { record, anchor, subpath } }: PostProps): Html {
  const page = usePage();
  // Once told that the text has changed, the user may replace it.
  const version = (page.status !== 409 && page.typed("version")) || docIdOf(record.body ?? "");
  return (
    <Form action={addressIn(of, subpath)} hidden={{ edit: anchor, version }}>
      <Field name="body" label="Text" hideLabel rows={10} value={record.body} />
      <div class="cluster is-justify-content-flex-end">
        <a class="button" href={`${addressIn(of, "")}#${anchor}`}>
          Cancel
        </a>
        <Submit>Save</Submit>
      </div>
    </Form>
  );
}

function Text({ post: { html, minimized_reason } }: Pick<PostProps, "post">): Html {
  if (!html) return <p class="muted is-italic">No description.</p>;
  if (!minimized_reason) return <RenderedText html={html} />;
  return (
    <details>
      <summary class="muted">Hidden as {minimized_reason}</summary>
      <RenderedText html={html} />
    </details>
  );
}

/** The issue's text or a comment, with the forms to edit it, tick its tasks and react. */
export function PostCard({ of, post }: PostProps): Html {
  const page = usePage();
  const { record, anchor, subpath, editable } = post;
  const isEditing = page.typed("edit") === anchor || (editable && page.query.get("edit") === anchor);
  const reactTo = of.may.react ? addressIn(of, `${subpath}/reactions`) : undefined;
  return (
    <CommentCard
      anchor={anchor}
      user={record.user}
      association={record.author_association}
      at={record.created_at}
      editedAt={post.edited_at}
      verb={post === of.opening ? "opened this" : undefined}
      actions={editable && !isEditing && <a href={`${addressIn(of, "", { edit: anchor })}#${anchor}`}>Edit</a>}
      footer={<Reactions counts={record.reactions} action={reactTo} own={post.ownReactions} />}
    >
      {isEditing ? <Editor of={of} post={post} /> : <Text post={post} />}
      {editable && post.html.includes("task-toggle") && (
        <Form id={taskFormOf(anchor)} action={addressIn(of, `${subpath}/tasks`)} />
      )}
    </CommentCard>
  );
}

/** Goes last in a `cluster` or a `spread`. */
export function TitleForm({ of }: { of: Conversation }): Html | null {
  const isRefused = usePage().typed("title") !== undefined;
  if (!of.may.edit && !isRefused) return null;
  return (
    <details class="issue-title-form issue-push" open={isRefused}>
      <summary class="button is-small">Edit title</summary>
      <Form action={addressIn(of, "/title")} class="mt-2">
        <Field name="title" label="Title" hideLabel required value={of.issue.title} />
        <Submit small>Save title</Submit>
      </Form>
    </details>
  );
}
