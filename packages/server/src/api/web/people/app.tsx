import { Workflow } from "lucide";
import { mayInstallSomewhere, workflowsAppNames } from "../../../modules/apps/index.ts";
import { loadAppHooks } from "../../../modules/webhooks/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, ExternalLink, Layout, ListBox, Time, UserLink } from "../ui/index.ts";
import { PermissionList } from "./grants.tsx";
import { appPath, Fact } from "./parts.tsx";

const builtInPage = (name: string): Html => (
  <Layout title={name} width="narrow">
    <h1 class="title is-4">{name}</h1>
    <ListBox
      empty={
        <EmptyState title="This app is built in" icon={Workflow}>
          It runs workflows, and reports their jobs as check runs. It needs no installing.
        </EmptyState>
      }
    />
  </Layout>
);

export async function appPage(page: PageContext): Promise<Html> {
  const params = { app_slug: page.param("slug") };
  if (params.app_slug === workflowsAppNames.slug) return builtInPage(workflowsAppNames.name);
  const app = await page.get("getAppBySlug", { params });
  const mayInstall = !page.user || mayInstallSomewhere(page.viewer, { permissions: JSON.stringify(app.permissions) });
  // The access rule of the page of its deliveries.
  const admitted = await unlessRefused(page.admit("deleteApp", { params }));
  const hook = admitted && (await unlessRefused((await loadAppHooks()).hookOfApp(admitted)));
  return (
    <Layout title={app.name}>
      <div class="spread mb-4">
        <h1 class="title is-4">
          <bdi>{app.name}</bdi>
        </h1>
        {mayInstall ? (
          <a class="button is-primary" href={`${appPath(app.slug)}/installations/new`}>
            Install
          </a>
        ) : (
          <p class="muted">To install it, sign in with a classic token that is as strong as the app.</p>
        )}
      </div>
      <div class="with-sidebar">
        <div>
          {app.description && (
            <p class="mb-4" dir="auto">
              {app.description}
            </p>
          )}
          <PermissionList permissions={app.permissions} />
        </div>
        <div>
          <Fact title="Owner">
            <UserLink user={app.owner} avatar />
          </Fact>
          {app.external_url !== app.html_url && (
            <Fact title="Website">
              <ExternalLink href={app.external_url} />
            </Fact>
          )}
          <Fact title="Events">
            <p>{app.events.join(", ") || "Only those about its installations"}</p>
          </Fact>
          {hook && (
            <Fact title="Webhook">
              <a href={`/settings/apps/${app.slug}/advanced`}>Recent deliveries</a>
            </Fact>
          )}
          <Fact title="Created">
            <Time at={app.created_at} />
          </Fact>
        </div>
      </div>
    </Layout>
  );
}
