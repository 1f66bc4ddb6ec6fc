import type { Child } from "hono/jsx";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Field, Form, usePage } from "../ui/index.ts";
import type { Note } from "./diff.tsx";
import { lineName } from "./lines.ts";
import type { ShownDiff } from "./shown-diff.ts";

type Chosen = NonNullable<ShownDiff["chosen"]>;

interface LineFormProps {
  chosen: Chosen;
  hidden: Record<string, string | number | null>;
  /** Its buttons. */
  children: Child;
}

function LineForm({ chosen: { path, line }, hidden, children }: LineFormProps): Html {
  const page = usePage();
  const label = line.after === null ? `Comment on removed line ${line.before}` : `Comment on line ${line.after}`;
  return (
    // A browser changes the line ends in a field, and a path may have some.
    <Form
      action={page.withQuery({})}
      id="new-comment"
      class="line-form"
      hidden={{ ...hidden, path: encodeURIComponent(path) }}
    >
      <Field name="comment" label={label} rows={3} required />
      <div class="cluster">
        {children}
        <a class="button is-small" href={page.withQuery({ at: undefined })}>
          Cancel
        </a>
      </div>
    </Form>
  );
}

/** The one form for a comment, below the line whose link was followed. It posts to the page itself. */
export const lineFormNote = (props: LineFormProps): Note => ({
  path: props.chosen.path,
  line: lineName(props.chosen.line),
  content: <LineForm {...props} />,
});

/** The path that a line's form posted. */
export const postedPath = (form: URLSearchParams): string =>
  new URLSearchParams(`path=${form.get("path") ?? ""}`).get("path") ?? "";

/** Gives back a refused comment whose form has no place any more. */
export function StrandedComment({ hasForm }: { hasForm: boolean }): Html | null {
  return hasForm || usePage().typed("comment") === undefined ? null : (
    <Field name="comment" label="Your comment" rows={4} />
  );
}

/** The page's own query, without the line that is being commented on. */
export const viewQuery = (page: PageContext): string => page.withQuery({ at: undefined }).replace(/^[^?]*/, "");
