import type { Child } from "hono/jsx";
import type { Refusal } from "../../kernel/errors.ts";
import {
  type Client,
  type OAuthGrant,
  permissionsIn,
  scopesIn,
  scopesLacking,
  scopesNeededFor,
} from "../../modules/apps/index.ts";
import type { PageContext } from "../web/context.ts";
import { PermissionList, ScopeList } from "../web/people/grants.tsx";
import { isFromOtherSite } from "../web/protection.ts";
import type { Html } from "../web/route.ts";
import { Field, Form, Layout, Submit, UserLink, usePage } from "../web/ui/index.ts";

/** The frame then shows the reason. */
export function noteRefusal(page: PageContext, refusal: Refusal): void {
  page.refusal = refusal;
  page.status = refusal.status;
  for (const [name, value] of Object.entries(refusal.headers)) page.headers.set(name, value);
}

export function Dialog({ title, children }: { title: string; children?: Child }): Html {
  return (
    <Layout title={title} width="narrow">
      <div class="long-words">
        <h1 class="title is-4 mt-5">{title}</h1>
        {children}
      </div>
    </Layout>
  );
}

export const errorPage = (): Html => <Dialog title="Cannot authorize" />;

export const closingPage = (title: string): Html => (
  <Dialog title={title}>
    <p>You can close this page.</p>
  </Dialog>
);

export const userCodePage = (userCode?: string): Html => (
  <Dialog title="Connect a device">
    <Form action="/login/device" class="list-box p-5">
      <Field
        name="user_code"
        label="The code that your device shows"
        value={userCode}
        placeholder="XXXX-XXXX"
        required
      />
      <Submit>Continue</Submit>
    </Form>
  </Dialog>
);

function TokenHelp({ needed }: { needed: string[] }): Html {
  return (
    <>
      It proves who you are, and the app never sees it.{" "}
      {needed.length > 0 && (
        <>
          It must have: <code>{needed.join(", ")}</code>.{" "}
        </>
      )}
      Whoever runs this server can make you one with <code>forgeline token create</code>.{" "}
      {usePage().services.settings.pages && (
        <>
          If you have a token, you can <a href="/settings/tokens/new">make a weaker one</a> from it.
        </>
      )}
    </>
  );
}

/** What `submitConsent` reads. `needed` are the scopes that the token must have. */
export function ConsentFields({ needed }: { needed: string[] }): Html {
  const { call, services, session, user, viewer } = usePage();
  const suffices = session !== undefined && viewer.kind === "classic" && scopesLacking(viewer, needed).length === 0;
  // A browser keeps its cookie from another site's form, but sends it with one of ours.
  const maySeeSignIn = !session && services.settings.pages && call.request.method === "POST" && isFromOtherSite(call);
  return (
    <>
      {suffices ? (
        <p class="mb-4">
          You are signed in as <UserLink user={user} avatar />.
        </p>
      ) : (
        <>
          {session && <p class="mb-4">The token that you signed in with cannot grant this, so give another.</p>}
          <Field
            name="token"
            label="Your classic token"
            type="password"
            required
            help={<TokenHelp needed={needed} />}
          />
        </>
      )}
      <div class="buttons">
        <Submit name="decision" value="authorize">
          Authorize
        </Submit>
        <button type="submit" class="button" name="decision" value="deny" formnovalidate>
          Deny
        </button>
        {maySeeSignIn && (
          <button type="submit" class="button" formnovalidate>
            I am signed in
          </button>
        )}
      </div>
    </>
  );
}

/** Posts to the address that showed it, query and all. */
export function OwnForm({ hidden, children }: { hidden?: Record<string, string | undefined>; children?: Child }): Html {
  return (
    <Form action={usePage().withQuery({})} hidden={hidden}>
      {children}
    </Form>
  );
}

export type Consent = { client: Client; grant: OAuthGrant } & ({ redirectUri: string } | { userCode: string });

export function consentPage(consent: Consent): Html {
  const { client, grant } = consent;
  return (
    <Dialog title={`Authorize ${client.name}`}>
      <p class="mb-4">
        <strong>
          <bdi>{client.name}</bdi>
        </strong>
        , owned by <strong>{client.owner}</strong>, wants to act as you.
      </p>
      {grant.permissions === null ? (
        <ScopeList scopes={scopesIn(grant)} />
      ) : (
        <PermissionList permissions={permissionsIn(grant)} />
      )}
      <OwnForm hidden={"userCode" in consent ? { user_code: consent.userCode } : {}}>
        {"redirectUri" in consent ? (
          <p class="mb-4">
            You will be sent to <code>{consent.redirectUri}</code>
          </p>
        ) : (
          <p class="mb-4">
            Access goes to the device that shows <code>{consent.userCode}</code>. Deny if someone sent you this code.
          </p>
        )}
        <ConsentFields needed={scopesNeededFor(grant)} />
      </OwnForm>
    </Dialog>
  );
}
