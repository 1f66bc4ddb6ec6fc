import { listOwnTokens, mayRevoke, type OwnToken, revokeOwnToken, scopesOf } from "../../../modules/apps/index.ts";
import { timestamp } from "../../../platform/clock.ts";
import type { PageContext } from "../context.ts";
import { readRows } from "../paging.ts";
import type { Html } from "../route.ts";
import { Form, ListBox, Pagination, StateTag, Submit, Time, usePage } from "../ui/index.ts";
import { ownTabs, TokensFrame } from "./parts.tsx";
import { writeAsUser } from "./write.ts";

const grantsOf = (token: OwnToken): string[] =>
  token.permissions === null
    ? scopesOf(token)
    : Object.entries(JSON.parse(token.permissions)).map((grant) => grant.join(": "));

function TokenRow({ token }: { token: OwnToken }): Html {
  const { viewer, services } = usePage();
  const { expires_at, approval } = token;
  const isExpired = expires_at !== null && expires_at <= timestamp(services.clock.now());
  return (
    <div class="token-row">
      <div>
        <div class="cluster">
          <bdi class="row-title">{token.client_name ?? token.name ?? `Token ${token.id}`}</bdi>
          <StateTag>{token.kind}</StateTag>
          {token.id === viewer.token?.id && <StateTag tone="info">this sign-in</StateTag>}
          {approval !== "approved" && <StateTag tone="warning">{approval}</StateTag>}
          {isExpired && <StateTag tone="danger">expired</StateTag>}
        </div>
        <p>{grantsOf(token).join(", ") || "No scopes"}</p>
        <div class="row-facts">
          {token.last_eight && <code>…{token.last_eight.slice(-4)}</code>}
          <span>
            Created <Time at={token.created_at} />
          </span>
          {expires_at ? (
            <span>
              {isExpired ? "Expired" : "Expires"} <Time at={expires_at} />
            </span>
          ) : (
            <span>No expiry</span>
          )}
        </div>
      </div>
      {mayRevoke(viewer, token) && (
        <details class="popover is-right">
          <summary class="button is-small tone-danger">Revoke…</summary>
          <Form action={`/settings/tokens/${token.id}/revoke`} class="popover-body p-3">
            <p class="mb-2">This cannot be undone.{token.id === viewer.token?.id && " It also signs you out."}</p>
            <Submit kind="danger" small>
              Revoke
            </Submit>
          </Form>
        </details>
      )}
    </div>
  );
}

export async function tokensPage(page: PageContext): Promise<Html> {
  page.requireUser();
  const tokens = await readRows(page, (paging) => listOwnTokens(page.services.store.read, page.viewer, paging));
  return (
    <TokensFrame tabs={await ownTabs(page, "Tokens")} title="Tokens">
      <div class="spread mb-2">
        <h1 class="title is-4">Tokens</h1>
        <a class="button is-primary" href="/settings/tokens/new">
          New token
        </a>
      </div>
      <p class="muted mb-4">
        Revoking a token also ends those that it made or authorized, and its sign-ins.{" "}
        {!page.viewer.scopes?.has("user") && "To see all of your tokens, sign in with one that has the scope user."}
      </p>
      <ListBox empty={<p class="list-row muted">No more tokens.</p>}>
        {tokens.rows.map((token) => (
          <TokenRow token={token} />
        ))}
      </ListBox>
      <Pagination of={tokens} />
    </TokensFrame>
  );
}

export async function revokeToken(page: PageContext): Promise<Response> {
  const id = page.number("id");
  await writeAsUser(page, { id: "revoke a token", createsContent: false }, (tx, viewer) =>
    revokeOwnToken(tx, viewer, id),
  );
  return page.redirect("/settings/tokens", "The token was revoked.");
}
