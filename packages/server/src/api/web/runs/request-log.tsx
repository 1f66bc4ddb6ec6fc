import { found } from "../../../kernel/errors.ts";
import { assertMayControl } from "../../controls/operator.ts";
import { requestLogs } from "../../controls/request-log.ts";
import type { LoggedRequest } from "../../controls/types.ts";
import type { PageContext } from "../context.ts";
import { askedPage, pagingOf } from "../paging.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, Layout, ListBox, Pagination, Time } from "../ui/index.ts";
import { Filter, Filters } from "./filters.tsx";
import { StateRow } from "./states.tsx";

const isRefused = ({ status, reason }: LoggedRequest): boolean => reason !== null || (status ?? 0) >= 400;
const kinds = ["tools", "refused", "all"] as const;
/** The log knows neither an operation nor a caller for a page or its assets. */
const isPageView = (entry: LoggedRequest): boolean =>
  entry.operation === null && entry.login === null && !isRefused(entry);
const methods = ["", "GET", "POST", "PUT", "PATCH", "DELETE"] as const;

function filterOf(page: PageContext): (entry: LoggedRequest) => boolean {
  const [kind, method] = [page.choice("only", kinds), page.choice("method", methods)];
  const [text = "", login] = ["q", "login"].map((name) => page.query.get(name)?.trim().toLowerCase());
  return (entry) =>
    (kind !== "refused" || isRefused(entry)) &&
    (kind !== "tools" || !isPageView(entry)) &&
    (!method || entry.method === method) &&
    (!login || entry.login?.toLowerCase() === login) &&
    `${entry.path} ${entry.operation ?? ""} ${entry.status}`.toLowerCase().includes(text);
}

export function requestLogPage(page: PageContext): Html {
  const log = found(requestLogs.get(page.services));
  assertMayControl(page.viewer);
  const entries = log
    .list()
    .filter(filterOf(page))
    .filter(({ path }) => !path.endsWith("/settings/request-log"))
    .reverse();
  const asked = askedPage(page, 50);
  return (
    <Layout title="Request log">
      <h1 class="title is-4">Request log</h1>
      <Filters>
        <Filter name="q" label="Path or operation" />
        <Filter name="login" label="Caller" />
        <Filter name="method" label="Method" options={methods} />
        <Filter name="only" label="Show" options={kinds} />
      </Filters>
      <ListBox header={counted(entries.length, "request")} empty={<EmptyState title="No requests match" />}>
        {entries.slice((asked.number - 1) * asked.size, asked.number * asked.size).map((entry) => (
          <div>
            <StateRow
              state={entry.status === null ? "in_progress" : isRefused(entry) ? "failure" : "success"}
              title={`${entry.method} ${entry.path}`}
              aside={entry.status}
            >
              {entry.operation && <span>{entry.operation}</span>}
              <span>
                {entry.login && `by ${entry.login}`} <Time at={entry.time} />
              </span>
              {Object.entries(entry.query).map(([name, value]) => (
                <bdi>
                  {name}={value}
                </bdi>
              ))}
              {entry.user_agent && <bdi>{entry.user_agent.slice(0, 60)}</bdi>}
              {entry.fault && <span>injected fault</span>}
            </StateRow>
            {entry.reason && <p class="plain-text">{entry.reason}</p>}
          </div>
        ))}
      </ListBox>
      <Pagination of={pagingOf(asked, entries.length)} />
    </Layout>
  );
}
