import type { Permission } from "@forgeline/contract";
import { Invalid } from "../../kernel/errors.ts";
import type { MasterKey } from "../../platform/crypto/crypto.ts";
import { didYouMean } from "../../platform/input/suggest.ts";
import { holdsLevel, type Permissions } from "../access/index.ts";
import type { App } from "./tables.ts";

// What an app says about its webhook. The webhooks module stores the hook, and sends to it.

export interface NewAppWebhook {
  url: string;
  /** Encrypted under the master key. */
  secret: Buffer | undefined;
  active: boolean;
}

export const newAppWebhook = (
  masterKey: MasterKey,
  { url, secret, active = true }: { url: string; secret?: string; active?: boolean },
): NewAppWebhook => ({ url, secret: secret ? masterKey.encrypt(Buffer.from(secret)) : undefined, active });

/** It includes events that this server never sends, so that an app's real list can be used. */
const eventsByPermission: [anyOf: Permission[], events: string][] = [
  [["metadata"], "installation_target label meta public repository security_advisory star watch"],
  [["contents"], "commit_comment create delete fork gollum push release repository_dispatch workflow_dispatch"],
  [["issues"], "issue_dependencies issues sub_issues"],
  [["issues", "pull_requests"], "issue_comment milestone"],
  [["pull_requests"], "pull_request pull_request_review pull_request_review_comment pull_request_review_thread"],
  [["checks"], "check_run check_suite"],
  [["statuses"], "status"],
  [["actions"], "workflow_job workflow_run"],
  [["administration"], "branch_protection_configuration branch_protection_rule security_and_analysis"],
  [["administration", "organization_administration"], "repository_ruleset"],
  [["members"], "member membership organization team team_add"],
  [["deployments"], "deploy_key deployment deployment_protection_rule deployment_review deployment_status"],
  [["discussions"], "discussion discussion_comment"],
  [["merge_queues"], "merge_group merge_queue_entry"],
  [["packages"], "package registry_package"],
  [["pages"], "page_build"],
  [["repository_projects", "organization_projects"], "project project_card project_column"],
  [["organization_projects"], "projects_v2 projects_v2_item projects_v2_status_update"],
  [["organization_administration", "organization_user_blocking"], "org_block"],
  [["organization_custom_properties"], "custom_property custom_property_values"],
  [["organization_personal_access_token_requests"], "personal_access_token_request"],
  [["repository_advisories"], "repository_advisory"],
  [["secret_scanning_alerts"], "secret_scanning_alert secret_scanning_alert_location secret_scanning_scan"],
  [["security_events"], "code_scanning_alert"],
  [["vulnerability_alerts"], "dependabot_alert repository_vulnerability_alert"],
];

const permissionsByEvent = new Map(
  eventsByPermission.flatMap(([anyOf, events]) => events.split(" ").map((event) => [event, anyOf] as const)),
);

const alwaysSent = ["installation", "installation_repositories", "ping"];

/** The events, sorted and each once, without those that need no subscription. */
export function checkEvents(names: readonly string[], permissions: Permissions): string[] {
  const events = [...new Set(names)].filter((name) => !alwaysSent.includes(name)).sort();
  for (const event of events) {
    const anyOf = permissionsByEvent.get(event);
    if (anyOf?.some((name) => holdsLevel(permissions, name, "read"))) continue;
    const message = anyOf
      ? `The event "${event}" needs the permission ${anyOf.join(" or ")}.`
      : `There is no event "${event}".${didYouMean(event, [...permissionsByEvent.keys()])}`;
    throw new Invalid({ field: "events", code: "invalid", message });
  }
  return events;
}

export const appEventsOf = ({ events }: Pick<App, "events">): string[] => JSON.parse(events ?? "[]");
