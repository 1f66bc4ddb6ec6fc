import { Rocket } from "lucide";
import { accountsById } from "../../../modules/accounts/index.ts";
import { deploymentsOf } from "../../../modules/deployments/index.ts";
import type { PageContext } from "../context.ts";
import { askedPage, pagingOf } from "../paging.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, ExternalLink, ListBox, Pagination, RepoFrame, Time, UserLink } from "../ui/index.ts";
import { Filter, Filters } from "./filters.tsx";
import { CommitLink, inWords, StateHeading, StateRow } from "./states.tsx";

export async function deploymentsPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const environment = page.param("environment") || (page.query.get("environments_filter") ?? "");
  const filter = { environment, ref: page.query.get("ref") ?? "" };
  // The operation's answer lacks each deployment's state.
  const { db, repo: row, query } = await page.admit("listDeployments", { params: repo.params, query: filter });
  const asked = askedPage(page, 25);
  const { rows, total } = await deploymentsOf(db, row, query, asked);
  const creators = await accountsById(
    db,
    rows.map(({ author_id }) => author_id),
  );
  const known = await page.optional("listEnvironments", { params: repo.params, query: { per_page: 100 } });
  const [title, path] = [environment ? `Deployments to ${environment}` : "Deployments", `${repo.path}/deployments`];
  return (
    <RepoFrame repo={repo} tab="actions" title={title}>
      <div class="with-sidebar">
        <div>
          <h1 class="title is-4">{title}</h1>
          <Filters>
            <input type="hidden" name="environments_filter" value={environment} />
            <Filter name="ref" label="Branch, tag or commit" />
          </Filters>
          <ListBox
            header={counted(total, "deployment")}
            empty={<EmptyState icon={Rocket} title="No deployments match" />}
          >
            {rows.map((each) => (
              <StateRow
                state={each.state ?? "pending"}
                title={each.environment}
                href={`${path}/activity_log/${each.id}`}
                aside={inWords(each.state ?? "pending")}
              >
                <span>
                  by {creators.get(each.author_id)?.login ?? "ghost"} <Time at={each.created_at} />
                </span>
                <code>
                  <bdi>{each.ref}</bdi>
                </code>
                <CommitLink repo={repo} sha={each.sha} />
                {each.description && <bdi>{each.description.slice(0, 200)}</bdi>}
              </StateRow>
            ))}
          </ListBox>
          <Pagination of={pagingOf(asked, total)} />
        </div>
        <nav class="side-links" aria-label="Environments">
          <a href={path} aria-current={environment ? undefined : "page"}>
            All environments
          </a>
          {known?.environments.map(({ name }) => (
            <a
              href={`${path}?${new URLSearchParams({ environments_filter: name })}`}
              aria-current={name === environment ? "page" : undefined}
            >
              <bdi>{name}</bdi>
            </a>
          ))}
        </nav>
      </div>
    </RepoFrame>
  );
}

export async function deploymentPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const params = { ...repo.params, deployment_id: page.number("deployment") };
  const deployment = await page.get("getDeployment", { params });
  const [latest] = await page.get("listDeploymentStatuses", { params, query: { per_page: 1 } });
  const statuses = await page.list("listDeploymentStatuses", { params });
  const title = `Deployment to ${deployment.environment}`;
  return (
    <RepoFrame repo={repo} tab="actions" title={title}>
      <StateHeading state={latest?.state ?? "pending"} title={title}>
        <span>
          by <UserLink user={deployment.creator} /> <Time at={deployment.created_at} />
        </span>
        <code>
          <bdi>{deployment.ref}</bdi>
        </code>
        <CommitLink repo={repo} sha={deployment.sha} />
        <bdi>{deployment.description}</bdi>
      </StateHeading>
      <ListBox header="Statuses" empty={<EmptyState title="No status has been reported" />}>
        {statuses.body.map((status) => (
          <StateRow state={status.state} title={inWords(status.state)}>
            <span>
              by <UserLink user={status.creator} /> <Time at={status.created_at} />
            </span>
            {status.description && <bdi>{status.description}</bdi>}
            {status.log_url && <ExternalLink href={status.log_url}>Log</ExternalLink>}
            {status.environment_url && <ExternalLink href={status.environment_url} />}
          </StateRow>
        ))}
      </ListBox>
      <Pagination of={statuses} />
    </RepoFrame>
  );
}
