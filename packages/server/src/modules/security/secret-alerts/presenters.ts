import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { View } from "../../../kernel/http/view.ts";
import { accountsById, userFields } from "../../accounts/index.ts";
import { repoPageUrl } from "../../refs/index.ts";
import { type Repo, repoUrl } from "../../repos/index.ts";
import { displayNameOf } from "../../secret-scanning/index.ts";
import { validityAt } from "./queries.ts";
import type { SecretAlert, SecretLocation } from "./tables.ts";

export function presentLocation(location: SecretLocation, repo: Repo, view: View): Schemas["SecretLocationDetails"] {
  const { id, alert_id, ...shown } = location;
  const git = `${repoUrl(repo, view)}/git`;
  return { ...shown, blob_url: `${git}/blobs/${shown.blob_sha}`, commit_url: `${git}/commits/${shown.commit_sha}` };
}

/** Loads what these alerts show, with a fixed number of queries. The secret is not among it: only REST adds that. */
export async function alertPresenter(
  { db, view, now }: { db: Db; view: View; now: string },
  alerts: SecretAlert[],
): Promise<(alert: SecretAlert, repo: Repo) => Schemas["SecretAlert"]> {
  const people = alerts.flatMap((alert) => [alert.resolved_by_id, alert.bypassed_by_id, alert.assignee_id]);
  const accounts = await accountsById(db, people);
  const rows = await db
    .selectFrom("secret_alerts")
    .innerJoin("secret_locations as first", (join) =>
      join.on("first.id", "=", (eb) =>
        eb
          .selectFrom("secret_locations as own")
          .select(({ fn }) => fn.min("own.id").as("id"))
          .whereRef("own.alert_id", "=", "secret_alerts.id"),
      ),
    )
    .selectAll("first")
    .select(validityAt(now).as("validity"))
    .select((eb) =>
      eb
        .selectFrom("secret_locations as own")
        .select(({ fn }) => fn.max("own.id").as("id"))
        .whereRef("own.alert_id", "=", "secret_alerts.id")
        .as("last_id"),
    )
    // SQL has no empty list, and no id is 0.
    .where("secret_alerts.id", "in", [0, ...alerts.map(({ id }) => id)])
    .execute();
  const facts = new Map(rows.map(({ validity, last_id, ...first }) => [first.alert_id, { validity, last_id, first }]));
  function user(id: number | null): Schemas["SimpleUser"] | null {
    const account = accounts.get(id);
    return account ? userFields(account, view) : null;
  }
  return (alert, repo) => {
    const { number, created_at, updated_at, resolution, resolution_comment, resolved_at, secret_type } = alert;
    const { validity = "unknown", first, last_id } = facts.get(alert.id) ?? {};
    const url = `${repoUrl(repo, view)}/secret-scanning/alerts/${number}`;
    return {
      number,
      created_at,
      updated_at,
      url,
      html_url: `${repoPageUrl(repo, view)}/security/secret-scanning/${number}`,
      locations_url: `${url}/locations`,
      state: resolution ? "resolved" : "open",
      resolution,
      resolution_comment,
      resolved_at,
      resolved_by: user(alert.resolved_by_id),
      secret_type,
      secret_type_display_name: displayNameOf(secret_type),
      push_protection_bypassed: alert.bypassed_at !== null,
      push_protection_bypassed_by: user(alert.bypassed_by_id),
      push_protection_bypassed_at: alert.bypassed_at,
      validity,
      publicly_leaked: null,
      multi_repo: null,
      first_location_detected: first ? presentLocation(first, repo, view) : null,
      has_more_locations: first?.id !== last_id,
      assigned_to: user(alert.assignee_id),
    };
  };
}
