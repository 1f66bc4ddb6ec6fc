import { html } from "hono/html";
import { Invalid, NotFound, Refusal } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { checkPermissions } from "../../modules/access/index.ts";
import { type Account, findAccount } from "../../modules/accounts/index.ts";
import { createManifestCode, type Manifest, parseManifest, scopeToRegister } from "../../modules/apps/index.ts";
import { submitConsent } from "./consent.ts";
import { closingPage, consentFields, describe, page } from "./html.ts";
import { bodyParams, queryParams } from "./parameters.ts";
import { sendBack } from "./web-flow.ts";

interface Registration {
  org: Account | undefined;
  manifest: Manifest;
  state: string | undefined;
}

/** A page has no room for a list of errors, and "Validation Failed" would not name the cause. */
const withCause = (refusal: Refusal): Refusal =>
  refusal instanceof Invalid ? new Refusal(422, refusal.faults.map(({ message }) => message).join(" ")) : refusal;

function registrationPage({ org, manifest, state }: Registration, refusal?: Refusal): Promise<Response> {
  const permissions = JSON.stringify(checkPermissions(manifest.default_permissions ?? {}));
  const { hook_attributes: hook, default_events: events } = manifest;
  const form = html`<p>The app will belong to <b>${org?.login ?? "you"}</b>. It reaches nothing until it is installed.</p>
${describe({ scopes: null, permissions })}
${hook && html`<p>Its webhook is <code>${hook.url}</code>, for: ${events?.join(", ") || "its installations"}</p>`}
<p>Its credentials go to whoever controls <code>${manifest.redirect_url}</code></p>
<form method="post">
<input type="hidden" name="manifest" value="${JSON.stringify(manifest)}">
<input type="hidden" name="state" value="${state}">
<label for="name">The app's name</label>
<input id="name" name="name" value="${manifest.name}" required>
${consentFields(scopeToRegister(org))}
</form>`;
  return page("Create an app", form, refusal);
}

async function answer(call: Call): Promise<Response> {
  const { services, target } = call;
  const login = /^\/organizations\/([^/]+)/.exec(target.path)?.[1];
  const form = await bodyParams(call);
  const org = login === undefined ? undefined : await findAccount(services.store.read, login);
  if (login !== undefined && org?.type !== "Organization") throw new NotFound("There is no such organization.");
  const manifest = parseManifest(form.manifest, form.name);
  const registration = { org, manifest, state: queryParams(call).state ?? form.state };
  if (form.decision === undefined) return registrationPage(registration);
  const outcome = await services.write((tx) =>
    submitConsent(tx, form, (asUser, viewer) => createManifestCode(asUser, viewer, org, manifest)),
  );
  if (outcome instanceof Refusal) return registrationPage(registration, withCause(outcome));
  // Anyone can write a manifest, so only consent leads to its URL.
  if (outcome === "denied") return closingPage("No app was created");
  return sendBack(manifest.redirect_url, { code: outcome.approved }, registration.state);
}

/** Takes both forms: the manifest alone, and then the manifest with a decision. */
export const answerManifest = (call: Call): Promise<Response> =>
  answer(call).catch((error) => Promise.reject(error instanceof Refusal ? withCause(error) : error));
