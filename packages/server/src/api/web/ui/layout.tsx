import type { Child } from "hono/jsx";
import { Anvil, ChevronDown, CircleAlert, CircleCheck, Search } from "lucide";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { mayManageTokens } from "../../../modules/apps/index.ts";
import { mayControl } from "../../controls/operator.ts";
import { requestLogs } from "../../controls/request-log.ts";
import { assetPath } from "../assets.ts";
import { takeMessage } from "../messages.ts";
import type { Html } from "../route.ts";
import { usePage } from "./current-page.ts";
import { Form, reasonsOf } from "./forms.tsx";
import { Icon } from "./icon.tsx";
import { Avatar } from "./text.tsx";

export interface LayoutProps {
  /** For the browser's tab. The page brings its own `h1`. */
  title: string;
  /** `wide` fills the window, as for a diff. `narrow` is for a single form. */
  width?: "wide" | "narrow";
  /** The names of `.js` files in the subjects' folders. */
  scripts?: string[];
  /** More for the `head`, such as a refresh. */
  head?: Child;
  children?: Child;
}

function AccountMenu(): Html {
  const { user, session, viewer, services } = usePage();
  // Without `return_to`, so that a 404 is the same at any address. The sign-in page reads the referrer.
  if (!user)
    return (
      <a class="button is-small" href="/login">
        Sign in
      </a>
    );
  return (
    <details class="popover is-right">
      <summary aria-label={`Signed in as ${user.login}`}>
        <Avatar of={user} size={28} />
        <Icon of={ChevronDown} />
      </summary>
      <div class="popover-body">
        <a href={accountPath(user.login)}>
          Signed in as <strong>{user.login}</strong>
        </a>
        {mayManageTokens(viewer) && <a href="/settings/tokens">Tokens</a>}
        {requestLogs.has(services) && mayControl(viewer) && <a href="/settings/request-log">Request log</a>}
        {session && (
          <Form action="/logout">
            <button type="submit">Sign out</button>
          </Form>
        )}
      </div>
    </details>
  );
}

function SiteHeader(): Html {
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <Icon of={Anvil} />
        forgeline
      </a>
      <nav aria-label="Site">
        <a href="/search">
          <Icon of={Search} /> Search
        </a>
        <a href="/docs/">API</a>
        <AccountMenu />
      </nav>
    </header>
  );
}

function Notices(): Html {
  const { call, headers, refusal } = usePage();
  const message = takeMessage(call, headers);
  return (
    <>
      {message && (
        <div class="notice tone-success" role="status">
          <Icon of={CircleCheck} />
          <p>{message}</p>
        </div>
      )}
      {refusal && (
        <div class="notice tone-danger" role="alert">
          <Icon of={CircleAlert} />
          <div>
            {reasonsOf(refusal).map((reason) => (
              <p>{reason}</p>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

/** A whole page. `banner` goes between the site's header and the content. */
export function Layout({ title, width, scripts = [], head, banner, children }: LayoutProps & { banner?: Child }): Html {
  const column = width ? `page-column is-${width}` : "page-column";
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · forgeline`}</title>
        <link rel="stylesheet" href={assetPath("pages.css")} />
        <link rel="icon" href={assetPath("icon.svg")} />
        {scripts.map((name) => (
          <script type="module" src={assetPath(name)} />
        ))}
        {head}
      </head>
      <body>
        <a class="skip-link" href="#content">
          Skip to the content
        </a>
        {usePage().services.settings.pages && <SiteHeader />}
        {banner && (
          <section class="banner" aria-label="Where you are">
            <div class={column}>{banner}</div>
          </section>
        )}
        <main id="content" class={column}>
          <Notices />
          {children}
        </main>
      </body>
    </html>
  );
}
