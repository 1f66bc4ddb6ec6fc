import type { Child } from "hono/jsx";
import { Archive, Info, Lock } from "lucide";
import type { Html } from "../route.ts";
import { Field, Form, Icon, type IconNode, Submit, usePage } from "../ui/index.ts";
import type { Conversation } from "./conversation.ts";

export const closeReasons = ["completed", "not_planned", "duplicate"] as const;

export const Note = ({ icon, children }: { icon: IconNode; children: Child }): Html => (
  <div class="notice tone-neutral mt-4">
    <Icon of={icon} />
    <p>{children}</p>
  </div>
);

function Restriction({ of: { repo, issue, path, may } }: { of: Conversation }): Html | null {
  const { user } = usePage();
  if (repo.archived) return <Note icon={Archive}>This repository is archived, so the conversation is read-only.</Note>;
  const reason = issue.active_lock_reason ? ` as ${issue.active_lock_reason}` : "";
  const signIn = !user && (
    <>
      <a href={`/login?${new URLSearchParams({ return_to: path })}`}>Sign in</a> to comment.
    </>
  );
  if (issue.locked)
    return (
      <Note icon={Lock}>
        This conversation is locked{reason}. Only people with write access can comment. {signIn}
      </Note>
    );
  return may.write ? null : (
    <Note icon={Info}>{signIn || "The token that you signed in with cannot comment here."}</Note>
  );
}

function StateButtons({ of: { issue } }: { of: Conversation }): Html {
  const noun = issue.pull_request ? "pull request" : "issue";
  const typed = usePage().typed("reason");
  if (issue.state === "closed")
    return (
      <Submit kind="plain" name="state" value="open">
        Reopen {noun}
      </Submit>
    );
  return (
    <span class="cluster">
      <Submit kind="plain" name="state" value="closed">
        Close {noun}
      </Submit>
      {!issue.pull_request && (
        <span class="select">
          <select name="reason" aria-label="Reason for closing">
            {closeReasons.map((value) => (
              <option value={value} selected={value === typed}>
                as {value.replace("_", " ")}
              </option>
            ))}
          </select>
        </span>
      )}
    </span>
  );
}

/** The form to comment, close and reopen, or the reason why there is none. */
export function CommentForm({ of }: { of: Conversation }): Html {
  // A refused text stays, even if the conversation was locked meanwhile.
  const takesText = of.may.comment || Boolean(usePage().typed("comment"));
  return (
    <>
      <Restriction of={of} />
      {(takesText || of.may.changeState) && (
        <Form action={`${of.path}/comments`} class="mt-5">
          {takesText && <Field name="comment" label="Add a comment" rows={5} placeholder="Markdown is supported" />}
          <div class="spread">
            {of.may.changeState && <StateButtons of={of} />}
            {takesText && (
              <span class="issue-push">
                <Submit>Comment</Submit>
              </span>
            )}
          </div>
        </Form>
      )}
    </>
  );
}
