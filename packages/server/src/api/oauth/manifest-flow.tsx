import { NotFound, Refusal } from "../../kernel/errors.ts";
import { checkPermissions } from "../../modules/access/index.ts";
import { type Account, findAccount } from "../../modules/accounts/index.ts";
import { createManifestCode, type Manifest, parseManifest, scopeToRegister } from "../../modules/apps/index.ts";
import type { PageContext } from "../web/context.ts";
import { PermissionList } from "../web/people/grants.tsx";
import type { Html } from "../web/route.ts";
import { Field } from "../web/ui/index.ts";
import { submitConsent } from "./consent.ts";
import { ConsentFields, closingPage, Dialog, noteRefusal, OwnForm } from "./pages.tsx";
import { type Params, queryParams } from "./parameters.ts";
import { sendBack } from "./web-flow.ts";

interface Registration {
  org: Account | undefined;
  manifest: Manifest;
  state: string | undefined;
}

function registrationPage({ org, manifest, state }: Registration): Html {
  const { hook_attributes: hook, default_events: events } = manifest;
  return (
    <Dialog title="Create an app">
      <p class="mb-4">
        The app will belong to <strong>{org?.login ?? "you"}</strong>. It reaches nothing until it is installed.
      </p>
      <PermissionList permissions={checkPermissions(manifest.default_permissions ?? {})} />
      {hook && (
        <p class="mb-2">
          Its webhook is <code>{hook.url}</code>, for: {events?.join(", ") || "its installations"}
        </p>
      )}
      <p class="mb-4">
        Its credentials go to whoever controls <code>{manifest.redirect_url}</code>
      </p>
      <OwnForm hidden={{ manifest: JSON.stringify(manifest), state }}>
        <Field name="name" label="The app's name" value={manifest.name} required />
        <ConsentFields needed={[scopeToRegister(org)]} />
      </OwnForm>
    </Dialog>
  );
}

/** Takes both forms: the manifest alone, and then the manifest with a decision. */
export async function answerManifest(page: PageContext, form: Params): Promise<Html | Response> {
  const { call, services } = page;
  const login = /^\/organizations\/([^/]+)/.exec(call.target.path)?.[1];
  const org = login === undefined ? undefined : await findAccount(services.store.read, login);
  if (login !== undefined && org?.type !== "Organization") throw new NotFound("There is no such organization.");
  const manifest = parseManifest(form.manifest, form.name);
  const registration = { org, manifest, state: queryParams(call).state ?? form.state };
  if (form.decision === undefined) return registrationPage(registration);
  const outcome = await services.write((tx) =>
    submitConsent(tx, page, (asUser, viewer) => createManifestCode(asUser, viewer, org, manifest)),
  );
  if (outcome instanceof Refusal) {
    noteRefusal(page, outcome);
    return registrationPage(registration);
  }
  // Anyone can write a manifest, so only consent leads to its URL.
  if (outcome === "denied") return closingPage("No app was created");
  return sendBack(manifest.redirect_url, { code: outcome.approved }, registration.state);
}
