import { found } from "../../../kernel/errors.ts";
import { userFields } from "../../../modules/accounts/index.ts";
import { assertMayInstall, findVisibleApp, installAsUser, installTargets } from "../../../modules/apps/index.ts";
import { reposOwnedBy } from "../../../modules/repos/index.ts";
import type { PageContext } from "../context.ts";
import { contentPolicy } from "../protection.ts";
import type { Html } from "../route.ts";
import { EmptyState, Form, Layout, ListBox, Submit, UserLink } from "../ui/index.ts";
import { PermissionList } from "./grants.tsx";
import { installationsPath } from "./parts.tsx";
import { offeredRepos, RepoChoice, readRepoChoice } from "./repo-choice.tsx";
import { writeAsUser } from "./write.ts";

/** First the choice of an account, and with `target_id` the form for it. */
export async function installPage(page: PageContext): Promise<Html> {
  // Before the look-up: a private app's owner comes here from its setup, perhaps not yet signed in.
  page.requireUser();
  const { db, viewer, view } = await page.admit("getAppBySlug", { params: { app_slug: page.param("slug") } });
  const app = found(await findVisibleApp(db, viewer, page.param("slug")));
  const targets = await installTargets(db, viewer, app);
  const target = targets.find(({ id, installation_id }) => `${id}` === page.query.get("target_id") && !installation_id);
  const title = `Install ${app.name}`;
  const heading = (
    <h1 class="title is-4 mt-5">
      Install <bdi>{app.name}</bdi> {target && `on ${target.login}`}
    </h1>
  );
  if (!target) {
    return (
      <Layout title={title} width="narrow">
        {heading}
        <ListBox
          header="Choose an account"
          empty={
            <EmptyState title="No account of yours can take it">Only its owner can install a private app.</EmptyState>
          }
        >
          {targets.map((account) => (
            <div class="spread">
              <UserLink user={userFields(account, view)} avatar />
              {account.installation_id ? (
                <a class="button is-small" href={`${installationsPath(account)}/${account.installation_id}`}>
                  Configure
                </a>
              ) : (
                <a class="button is-small is-primary" href={page.withQuery({ target_id: account.id })}>
                  Install
                </a>
              )}
            </div>
          ))}
        </ListBox>
      </Layout>
    );
  }
  await assertMayInstall(db, viewer, target, app);
  const repos = await reposOwnedBy(db, viewer.visibility, target.id, "", offeredRepos);
  if (app.setup_url) page.headers.set("Content-Security-Policy", contentPolicy(null));
  return (
    <Layout title={title} width="narrow">
      {heading}
      <Form action={page.withQuery({})}>
        <RepoChoice offered={repos.rows.map(({ name }) => name)} total={repos.total} />
        <PermissionList permissions={JSON.parse(app.permissions)} />
        {app.setup_url && (
          <p class="mb-4 long-words">
            You will then be sent to <code>{app.setup_url}</code>
          </p>
        )}
        <Submit>Install</Submit>
      </Form>
    </Layout>
  );
}

export async function install(page: PageContext): Promise<Response> {
  const accountId = Number(/^\d{1,9}$/.exec(page.query.get("target_id") ?? "")?.[0] ?? 0);
  const choice = { slug: page.param("slug"), accountId, repositories: readRepoChoice(page) };
  const { app, account, installation, created } = await writeAsUser(
    page,
    { id: "install an app", createsContent: true },
    (tx, viewer) => installAsUser(tx, viewer, choice),
  );
  if (!app.setup_url) return page.redirect(`${installationsPath(account)}/${installation.id}`, "The app is installed.");
  const url = new URL(app.setup_url);
  url.searchParams.set("installation_id", String(installation.id));
  url.searchParams.set("setup_action", created ? "install" : "update");
  const state = page.query.get("state");
  if (state !== null) url.searchParams.set("state", state);
  return page.redirect(url.href);
}
