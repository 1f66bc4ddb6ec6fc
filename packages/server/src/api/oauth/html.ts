import { hash } from "node:crypto";
import { type Permission, permissionTable } from "@forgeline/contract";
import { html, raw } from "hono/html";
import type { Refusal } from "../../kernel/errors.ts";
import { type Client, type OAuthGrant, permissionsIn, scopesIn, scopesNeededFor } from "../../modules/apps/index.ts";

export type Html = ReturnType<typeof html>;

const style = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 30rem; margin: 3rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem }
label { display: block; font-weight: 600 }
input { box-sizing: border-box; width: 100%; padding: .5rem; font: inherit }
button { margin-right: .5rem; padding: .5rem 1.25rem; font: inherit }
[role=alert] { padding: .5rem .75rem; border-left: 4px solid #d33; background: #d332 }
`;

export const pageHeaders: Record<string, string> = {
  // No form-action: browsers apply it to every redirect that follows a form, even those that the client's callback makes.
  "Content-Security-Policy": `default-src 'none'; style-src 'sha256-${hash("sha256", style, "base64")}'; base-uri 'none'; frame-ancestors 'none'`,
  "X-Frame-Options": "DENY",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
  "Referrer-Policy": "no-referrer",
};

export async function page(title: string, content: Html | "", refusal?: Refusal): Promise<Response> {
  const document = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(style)}</style>
<main>
<h1>${title}</h1>
${refusal && html`<p role="alert">${refusal.message}</p>`}
${content}
</main>
</html>`;
  const headers = { ...pageHeaders, ...refusal?.headers, "Content-Type": "text/html; charset=utf-8" };
  return new Response(String(document), { status: refusal?.status ?? 200, headers });
}

export const errorPage = (refusal: Refusal): Promise<Response> => page("Cannot authorize", "", refusal);

export const closingPage = (title: string): Promise<Response> => page(title, html`<p>You can close this page.</p>`);

export function userCodePage(userCode = "", refusal?: Refusal): Promise<Response> {
  const form = html`<form method="post">
<label for="user_code">The code that your device shows</label>
<input id="user_code" name="user_code" value="${userCode}" placeholder="XXXX-XXXX" autocomplete="off" required autofocus>
<p><button>Continue</button></p>
</form>`;
  return page("Connect a device", form, refusal);
}

export function describe(grant: OAuthGrant): Html {
  const scopes = scopesIn(grant).map((scope) => html`<li><code>${scope}</code></li>`);
  const permissions = Object.entries(permissionsIn(grant)).map(([name, level]) => {
    const { title, target } = permissionTable[name as Permission];
    return html`<li>${title} (${target}): ${level}</li>`;
  });
  if (permissions.length > 0) return html`<p>It asks for these permissions:</p><ul>${permissions}</ul>`;
  return scopes.length > 0
    ? html`<p>It asks for these scopes:</p><ul>${scopes}</ul>`
    : html`<p>It asks for no scope, and can read only public data.</p>`;
}

/** What `submitConsent` reads. `needed` names the scopes that the token must have. */
export const consentFields = (needed: string): Html => html`<label for="token">Your classic token</label>
<input id="token" name="token" type="password" autocomplete="off" required autofocus>
<p>It proves who you are, and the app never sees it.${needed && html` It must have: <code>${needed}</code>`}</p>
<p><button name="decision" value="authorize">Authorize</button><button name="decision" value="deny" formnovalidate>Deny</button></p>`;

export type Consent = { client: Client; grant: OAuthGrant } & ({ redirectUri: string } | { userCode: string });

/** The form has no action, so it posts to the address that showed it, query and all. */
export function consentPage(consent: Consent, refusal?: Refusal): Promise<Response> {
  const { client, grant } = consent;
  const needed = scopesNeededFor(grant).join(", ");
  const destination =
    "redirectUri" in consent
      ? html`<p>You will be sent to <code>${consent.redirectUri}</code></p>`
      : html`<p>Access goes to the device that shows <code>${consent.userCode}</code>. Deny if someone sent you this code.</p>
<input type="hidden" name="user_code" value="${consent.userCode}">`;
  const form = html`<p><b><bdi>${client.name}</bdi></b>, owned by <b>${client.owner}</b>, wants to act as you.</p>
${describe(grant)}
<form method="post">
${destination}
${consentFields(needed)}
</form>`;
  return page(`Authorize ${client.name}`, form, refusal);
}
