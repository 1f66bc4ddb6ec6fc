import type { Schemas } from "@forgeline/contract";
import { escapePath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { inWords } from "../runs/states.tsx";
import { ListBox, Pagination, Tabs, Time, UserLink } from "../ui/index.ts";
import { AlertForm, AlertHeading, AlertList, AlertRow } from "./alerts.tsx";
import { SecurityFrame } from "./frame.tsx";

const section = "secret-scanning";
const states = ["open", "resolved"] as const;
const resolutions: Schemas["SecretResolution"][] = ["revoked", "false_positive", "used_in_tests", "wont_fix"];

const placeOf = ({ path, start_line }: Schemas["SecretLocationDetails"]): string => `${path}:${start_line}`;

export async function secretAlertsPage(page: PageContext): Promise<Html> {
  const [repo, state] = [await page.repo(), page.choice("state", states)];
  const alerts = await page.list("listSecretAlerts", { params: repo.params, query: { state, hide_secret: true } });
  const list = `${repo.path}/security/${section}`;
  const tabs = states.map((each) => ({
    label: each === "open" ? "Open" : "Resolved",
    href: `${list}?state=${each}`,
    current: each === state,
  }));
  return (
    <SecurityFrame repo={repo} section={section} title="Secret scanning">
      <h1 class="title is-4">Secret scanning</h1>
      <Tabs label="State" tabs={tabs} />
      <AlertList of={alerts}>
        {alerts.body.map(({ number, state, secret_type_display_name, created_at, first_location_detected: first }) => (
          <AlertRow state={state} title={secret_type_display_name} href={`${list}/${number}`}>
            <span>
              #{number} found <Time at={created_at} />
            </span>
            {first && <bdi>{placeOf(first)}</bdi>}
          </AlertRow>
        ))}
      </AlertList>
    </SecurityFrame>
  );
}

export async function secretAlertPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const params = { ...repo.params, alert_number: page.number("number") };
  const alert = await page.get("getSecretAlert", { params });
  const locations = await page.list("listSecretLocations", { params });
  const mayChange = await page.may("updateSecretAlert", params);
  const { number, state, secret_type_display_name: title, resolution, validity } = alert;
  const seesCode = repo.tabs.includes("code");
  return (
    <SecurityFrame repo={repo} section={section} title={title}>
      <AlertHeading state={state} title={title} number={number}>
        <span>
          Found <Time at={alert.created_at} />
        </span>
        {validity !== "unknown" && <span>The token is {validity}</span>}
        {alert.assigned_to && (
          <span>
            Assigned to <UserLink user={alert.assigned_to} />
          </span>
        )}
      </AlertHeading>
      {alert.push_protection_bypassed && (
        <p class="block">
          <UserLink user={alert.push_protection_bypassed_by} /> bypassed push protection{" "}
          <Time at={alert.push_protection_bypassed_at} />.
        </p>
      )}
      {resolution && (
        <p class="block">
          <UserLink user={alert.resolved_by} /> resolved this <Time at={alert.resolved_at} />: {inWords(resolution)}.{" "}
          <bdi>{alert.resolution_comment}</bdi>
        </p>
      )}
      <details class="block">
        <summary>Show the secret</summary>
        <pre class="secret-value">{alert.secret}</pre>
      </details>
      <h2 class="title is-5">Locations</h2>
      <ListBox>
        {locations.body.map(({ details }) => {
          const { commit_sha, path, start_line } = details;
          const href = `${repo.path}/blob/${commit_sha}/${escapePath(path)}#L${start_line}`;
          const place = <bdi>{placeOf(details)}</bdi>;
          return (
            <div>
              {seesCode && path ? (
                <a class="row-title" href={href}>
                  {place}
                </a>
              ) : (
                place
              )}
              <div class="row-facts">Added in {commit_sha.slice(0, 7)}</div>
            </div>
          );
        })}
      </ListBox>
      <Pagination of={locations} />
      {mayChange && (
        <AlertForm action={`${repo.path}/security/${section}/${number}`} isOpen={!resolution} reasons={resolutions} />
      )}
    </SecurityFrame>
  );
}

export async function changeSecretAlert(page: PageContext): Promise<Response> {
  const [repo, alert_number] = [await page.repo(), page.number("number")];
  const resolution = (page.field("reason") || null) as Schemas["SecretResolution"] | null;
  await page.send("updateSecretAlert", {
    params: { ...repo.params, alert_number },
    body: { state: resolution ? "resolved" : "open", resolution, resolution_comment: page.field("comment") || null },
  });
  const message = resolution ? "The alert was resolved." : "The alert was reopened.";
  return page.redirect(`${repo.path}/security/${section}/${alert_number}`, message);
}
