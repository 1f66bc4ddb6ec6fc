import type { Schemas } from "@forgeline/contract";
import type { Html } from "../route.ts";
import { Field, Form, Submit, usePage } from "../ui/index.ts";
import type { PullPage } from "./frame.tsx";
import type { MethodOffer, OpenOffers } from "./merge-offers.ts";

export const methodNames: Record<Schemas["MergeMethod"], string> = {
  merge: "Create a merge commit",
  squash: "Squash and merge",
  rebase: "Rebase and merge",
};

const buttons = { merge: "Confirm merge", squash: "Confirm squash and merge", rebase: "Confirm rebase and merge" };

type Props = { of: PullPage; offers: OpenOffers };

function MethodForm({ of: { repo, pull, path }, offers, offer }: Props & { offer: MethodOffer }): Html {
  const { method, blockers, message } = offer;
  const keep = usePage().typed("merge_method") === method;
  const [title, ...rest] = message?.split("\n") ?? [];
  // Some rules judge the commit that the merge makes, so only a refusal shows that they are in the way.
  const offersBypass = blockers.length > 0 || (keep && offers.hasBypass);
  return (
    <Form action={`${path}/merge`} hidden={{ merge_method: method, sha: pull.head.sha }}>
      {method === "rebase" ? (
        <p class="field muted">Each commit is copied onto the base branch, with its message as it is.</p>
      ) : (
        <Field id={`${method}-title`} name="commit_title" label="Commit title" value={title} keep={keep} />
      )}
      {message && (
        <Field
          id={`${method}-message`}
          name="commit_message"
          label="Commit message"
          value={rest.join("\n").trim()}
          rows={3}
          keep={keep}
          help={
            repo.web_commit_signoff_required && "This repository requires sign-off, so the commit will carry yours."
          }
        />
      )}
      {offersBypass && (
        <label class="checkbox field is-block tone-danger">
          <input type="checkbox" name="bypass" required={blockers.length > 0} /> Bypass the rules that are not met
        </label>
      )}
      <Submit kind={blockers.length > 0 ? "danger" : "primary"}>{buttons[method]}</Submit>
    </Form>
  );
}

/** One for each method that would pass, if need be with a bypass. If only some would, the others say why not. */
export function MergeForms({ of, offers }: Props): Html | null {
  const refused = usePage().typed("merge_method");
  if (!offers.methods.some(({ passesWithBypass }) => passesWithBypass)) return null;
  const opened = refused ?? offers.methods.find(({ blockers }) => blockers.length === 0)?.method;
  return (
    <>
      {offers.methods.map((offer) => (
        <details class="merge-method" name="merge-method" open={offer.method === opened}>
          <summary>
            <strong>{methodNames[offer.method]}</strong>{" "}
            {offer.blockers.length > 0 && (
              <span class="muted">{offer.passesWithBypass ? "with a bypass" : "is blocked"}</span>
            )}
          </summary>
          {offer.blockers.length > 0 && (
            <ul class="muted">
              {offer.blockers
                .filter(({ reason }) => !offers.blockers.some((listed) => listed.reason === reason))
                .map(({ reason }) => (
                  <li>
                    <bdi>{reason}</bdi>
                  </li>
                ))}
            </ul>
          )}
          {offer.passesWithBypass && <MethodForm of={of} offers={offers} offer={offer} />}
        </details>
      ))}
    </>
  );
}

/** Its text is not filled in, since more commits may come before the merge. */
export function AutoMergeForm({ of: { path, pull }, offers }: Props): Html {
  const chosen = usePage().typed("auto_method");
  const common = { keep: chosen !== undefined, placeholder: "As the repository's settings say" };
  return (
    <details class="merge-method" name="merge-method" open={chosen !== undefined}>
      <summary>
        <strong>Auto-merge</strong> <span class="muted">as soon as nothing blocks it</span>
      </summary>
      <Form action={`${path}/auto-merge`} hidden={{ sha: pull.head.sha }}>
        <div class="field">
          <label class="label" for="auto-method">
            Method
          </label>
          <div class="select">
            <select id="auto-method" name="auto_method">
              {offers.methods.map(({ method }) => (
                <option value={method} selected={method === chosen}>
                  {methodNames[method]}
                </option>
              ))}
            </select>
          </div>
        </div>
        <Field id="auto-title" name="commit_title" label="Commit title" {...common} />
        <Field id="auto-message" name="commit_message" label="Commit message" rows={3} {...common} />
        <Submit>Enable auto-merge</Submit>
      </Form>
    </details>
  );
}
