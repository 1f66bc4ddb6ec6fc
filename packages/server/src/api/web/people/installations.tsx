import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { Blocks } from "lucide";
import { nameKey } from "../../../kernel/db.ts";
import { found, NotFound } from "../../../kernel/errors.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { findAccount } from "../../../modules/accounts/index.ts";
import {
  assertMayInstall,
  chosenRepoNames,
  findUserInstallation,
  installAsUser,
  installationsOn,
  showInstallation,
  showInstallations,
  uninstallAsUser,
} from "../../../modules/apps/index.ts";
import { reposOwnedBy } from "../../../modules/repos/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import type { Listed } from "../operations.ts";
import { readRows } from "../paging.ts";
import type { Html } from "../route.ts";
import { AccountFrame, EmptyState, Form, ListBox, Pagination, StateTag, Submit, Time } from "../ui/index.ts";
import { PermissionList } from "./grants.tsx";
import { anyInstallation, appPath, installationsPath, orgTabs, ownTabs } from "./parts.tsx";
import { offeredRepos, RepoChoice, readRepoChoice } from "./repo-choice.tsx";
import { writeAsUser } from "./write.ts";

type Installation = Schemas["Installation"];

const pathOf = ({ account, id }: Installation): string => `${installationsPath(account)}/${id}`;

async function frame(page: PageContext, account: Schemas["SimpleUser"], title: string, content: Child): Promise<Html> {
  const isOwn = account.id === page.user?.id;
  const tabs =
    account.type === "Organization"
      ? await orgTabs(page, account.login, "Apps")
      : isOwn
        ? await ownTabs(page, "Apps")
        : [];
  return (
    <AccountFrame account={account} tabs={tabs} title={`${title} · ${account.login}`}>
      {content}
    </AccountFrame>
  );
}

function Facts({ installation }: { installation: Installation }): Html {
  return (
    <div class="row-facts">
      <span>
        Installed <Time at={installation.created_at} />
      </span>
      <span>On {installation.repository_selection} repositories</span>
      <a href={appPath(installation.app_slug)}>About the app</a>
      {installation.suspended_at && <StateTag tone="warning">suspended</StateTag>}
    </div>
  );
}

async function listInstallations(
  page: PageContext,
  org: string,
): Promise<Pick<Listed<Installation[]>, "body" | "links">> {
  if (org) {
    const { body, links } = found(await unlessRefused(page.list("listOrgInstallations", { params: { org } })));
    return { body: body.installations, links };
  }
  const { db, viewer, view, actor } = await page.admit("listUserInstallationRepos", { params: anyInstallation });
  const { rows, links } = await readRows(page, (paging) => installationsOn(db, viewer.visibility, actor.id, paging));
  return { body: await showInstallations(db, rows, view), links };
}

export async function installationsPage(page: PageContext): Promise<Html> {
  const org = page.param("org");
  const listed = await listInstallations(page, org);
  const account = await page.get("getUser", { params: { username: org || page.requireUser().login } });
  return frame(
    page,
    account,
    "Installed apps",
    <>
      <h1 class="title is-4">Installed apps</h1>
      <ListBox
        empty={
          <EmptyState title="No app is installed" icon={Blocks}>
            Install one from its own page.
          </EmptyState>
        }
      >
        {listed.body.map((installation) => (
          <>
            <a class="row-title" href={pathOf(installation)}>
              {installation.app_slug}
            </a>
            <Facts installation={installation} />
          </>
        ))}
      </ListBox>
      <Pagination of={listed} />
    </>,
  );
}

/** It shows to those who may list its repositories. */
async function openInstallation(page: PageContext) {
  const params = { installation_id: page.number("id") };
  const { db, viewer, view } = found(await unlessRefused(page.admit("listUserInstallationRepos", { params })));
  const row = found(await findUserInstallation(db, viewer.visibility, params.installation_id));
  const installation = await showInstallation(db, row, view);
  const { type, login } = installation.account;
  if (nameKey(page.param("org")) !== (type === "Organization" ? nameKey(login) : "")) throw new NotFound();
  return { db, viewer, params, row, installation };
}

export async function installationPage(page: PageContext): Promise<Html> {
  const { db, viewer, params, row, installation } = await openInstallation(page);
  const account = found(await findAccount(db, row.account_id));
  const allows = async (app?: { permissions: string }): Promise<boolean> =>
    (await unlessRefused(assertMayInstall(db, viewer, account, app).then(() => true))) ?? false;
  let repositories: Html;
  if (await allows({ permissions: JSON.stringify(installation.permissions) })) {
    const { rows, total } = await reposOwnedBy(db, viewer.visibility, account.id, "", offeredRepos);
    const chosen = row.selected ? await chosenRepoNames(db, row) : undefined;
    repositories = (
      <Form action={pathOf(installation)} class="list-box p-4">
        <RepoChoice offered={rows.map(({ name }) => name)} total={total} chosen={chosen} />
        <Submit>Save</Submit>
      </Form>
    );
  } else {
    const repos = await page.list("listUserInstallationRepos", { params });
    repositories = (
      <>
        <ListBox header="Your repositories that it reaches" empty={<p class="list-row muted">None</p>}>
          {repos.body.repositories.map(({ full_name }) => (
            <a href={accountPath(full_name)}>{full_name}</a>
          ))}
        </ListBox>
        <Pagination of={repos} />
        <p class="muted mb-4">An owner can change these, with a classic token that is as strong as the app.</p>
      </>
    );
  }
  const mayUninstall = await allows();
  return frame(
    page,
    installation.account,
    installation.app_slug,
    <>
      <h1 class="title is-4 mb-1">{installation.app_slug}</h1>
      <Facts installation={installation} />
      <div class="box-grid mt-4">
        <div>{repositories}</div>
        <div>
          <PermissionList permissions={installation.permissions} />
          {mayUninstall && (
            <Form action={`${pathOf(installation)}/uninstall`} class="list-box p-4 spread">
              <p>Uninstalling revokes its tokens at once.</p>
              <Submit kind="danger">Uninstall</Submit>
            </Form>
          )}
        </div>
      </div>
    </>,
  );
}

export async function changeInstallation(page: PageContext): Promise<Response> {
  const { installation } = await openInstallation(page);
  const choice = { slug: installation.app_slug, accountId: installation.target_id, repositories: readRepoChoice(page) };
  await writeAsUser(page, { id: "change an installation", createsContent: false }, async (tx, viewer) => {
    // It may have been uninstalled meanwhile.
    found(await findUserInstallation(tx.db, viewer.visibility, installation.id));
    await installAsUser(tx, viewer, choice);
  });
  return page.redirect(pathOf(installation), "The repositories were saved.");
}

export async function uninstall(page: PageContext): Promise<Response> {
  const { installation } = await openInstallation(page);
  await writeAsUser(page, { id: "uninstall an app", createsContent: false }, (tx, viewer) =>
    uninstallAsUser(tx, viewer, installation.app_id, installation.target_id),
  );
  return page.redirect(installationsPath(installation.account), "The app was uninstalled.");
}
