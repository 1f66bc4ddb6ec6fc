import type { Schemas } from "@forgeline/contract";
import { Webhook } from "lucide";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, Form, ListBox, Pagination, Submit, Time } from "../ui/index.ts";
import { hookLogOf } from "./hook-logs.tsx";
import { settingsOf } from "./settings-frame.tsx";
import { StateHeading, StateRow } from "./states.tsx";

type Delivery = Schemas["HookDeliverySummary"];

const maxCharacters = 200_000;
const outcomeOf = ({ status_code }: Delivery): string =>
  status_code >= 200 && status_code < 300 ? "success" : "failure";
const nameOf = ({ event, action }: Delivery): string => (action ? `${event}.${action}` : event);
const answerOf = ({ status_code, status }: Delivery): string => (status_code ? `${status_code} ${status}` : status);
const headerLines = (headers: Record<string, string>): string =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");

export async function hooksPage(page: PageContext): Promise<Html> {
  const { path, frame } = await settingsOf(page, "hooks");
  const org = page.param("org");
  const hooks = org
    ? await page.list("listOrgHooks", { params: { org } })
    : await page.list("listRepoHooks", { params: (await page.repo()).params });
  return frame(
    "Webhooks",
    <>
      <h1 class="title is-4">Webhooks</h1>
      <ListBox
        empty={
          <EmptyState icon={Webhook} title="No webhooks yet">
            Add one through the API, or in a seed.
          </EmptyState>
        }
      >
        {hooks.body.map(({ id, config, events, active }) => (
          <div class="state-heading mb-0">
            <a class="row-title" href={`${path}/hooks/${id}`}>
              <bdi>{config.url}</bdi>
            </a>
            <div class="row-facts">
              <span>{active ? "active" : "not active"}</span>
              <bdi>{events.join(", ")}</bdi>
            </div>
          </div>
        ))}
      </ListBox>
      <Pagination of={hooks} />
    </>,
  );
}

export async function deliveriesPage(page: PageContext): Promise<Html> {
  const log = await hookLogOf(page);
  const deliveries = await log.list();
  return log.frame(
    "Deliveries",
    <>
      <header class="state-heading">
        <h1 class="title is-4 mb-1">Deliveries</h1>
        <bdi class="muted">{log.url}</bdi>
      </header>
      <ListBox empty={<EmptyState icon={Webhook} title="No recent deliveries" />}>
        {deliveries.body.map((each) => (
          <StateRow
            state={outcomeOf(each)}
            title={nameOf(each)}
            href={`${log.path}/deliveries/${each.id}`}
            aside={`${each.duration}s`}
          >
            <bdi>{answerOf(each)}</bdi>
            <Time at={each.delivered_at} />
            <span>{each.guid}</span>
            {each.redelivery && <span>redelivery</span>}
          </StateRow>
        ))}
      </ListBox>
      <Pagination of={deliveries} />
    </>,
  );
}

function Part({ title, text, whole }: { title: string; text: string | null; whole?: string }): Html {
  return (
    <details class="fold" open>
      <summary>{title}</summary>
      <div class="job-log">
        {text && text.length > maxCharacters && (
          <p class="log-cut">
            Only the start is shown. <a href={whole}>Get the whole payload</a>
          </p>
        )}
        {text?.slice(0, maxCharacters) || "None"}
      </div>
    </details>
  );
}

export async function deliveryPage(page: PageContext): Promise<Html> {
  const log = await hookLogOf(page);
  const delivery = await log.get(page.number("delivery"));
  const [{ request, response }, path] = [delivery, `${log.path}/deliveries/${delivery.id}`];
  const button = (
    <Form action={`${path}/redeliver`}>
      <Submit kind="plain">Redeliver</Submit>
    </Form>
  );
  return log.frame(
    nameOf(delivery),
    <>
      <StateHeading state={outcomeOf(delivery)} title={nameOf(delivery)} buttons={button}>
        <bdi>{answerOf(delivery)}</bdi>
        <span>
          in {delivery.duration}s, <Time at={delivery.delivered_at} />
        </span>
        <bdi>{delivery.url}</bdi>
        <a href={log.path}>All deliveries</a>
      </StateHeading>
      <Part title="Response headers" text={headerLines(response.headers)} />
      <Part title="Response body" text={response.payload} />
      <Part title="Request headers" text={headerLines(request.headers)} />
      <Part title="Payload" text={JSON.stringify(request.payload, null, 2)} whole={`${path}/payload`} />
    </>,
  );
}

export async function downloadPayload(page: PageContext): Promise<Response> {
  const { id, request } = await (await hookLogOf(page)).get(page.number("delivery"));
  return Response.json(request.payload, {
    headers: { "Content-Disposition": `attachment; filename="delivery-${id}.json"` },
  });
}

export async function redeliver(page: PageContext): Promise<Response> {
  const log = await hookLogOf(page);
  await log.redeliver(page.number("delivery"));
  return page.redirect(log.path, "The delivery was queued again. It is listed once it has been sent.");
}
