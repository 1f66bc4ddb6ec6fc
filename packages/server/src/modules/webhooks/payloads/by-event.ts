import type { WebhookEvents } from "../webhook-events.ts";
import { repository_advisory } from "./advisories.ts";
import { check_run, check_suite } from "./checks.ts";
import { code_scanning_alert } from "./code-scanning.ts";
import { commit_comment, issue_comment } from "./comments.ts";
import type { Payload } from "./context.ts";
import { dependabot_alert } from "./dependency-alerts.ts";
import {
  deployment,
  deployment_protection_rule,
  deployment_review,
  deployment_status,
  repository_dispatch,
} from "./deployments.ts";
import { issueRelation, issues } from "./issues.ts";
import { label, milestone } from "./labels.ts";
import { member, membership, organization, team } from "./members.ts";
import { custom_property } from "./properties.ts";
import { branch_protection_rule } from "./protection.ts";
import { pull_request } from "./pulls.ts";
import { create, push, remove } from "./refs.ts";
import { release } from "./releases.ts";
import { fork, repository } from "./repos.ts";
import { pull_request_review, pull_request_review_comment, pull_request_review_thread } from "./reviews.ts";
import { repository_ruleset } from "./rulesets.ts";
import { workflow_job, workflow_run } from "./runs.ts";
import { secret_scanning_alert, secret_scanning_alert_location } from "./secret-alerts.ts";
import { status } from "./statuses.ts";

export const payloads: { [Event in keyof WebhookEvents]: Payload<Event> } = {
  push,
  create,
  delete: remove,
  branch_protection_rule,
  secret_scanning_alert,
  secret_scanning_alert_location,
  status,
  check_run,
  check_suite,
  code_scanning_alert,
  fork,
  star: ({ action }, { now }) => ({ action, starred_at: action === "created" ? now : null }),
  watch: (data) => data,
  public: (data) => data,
  repository,
  repository_advisory,
  repository_ruleset,
  custom_property,
  custom_property_values: (data) => data,
  member,
  membership,
  team,
  organization,
  issues,
  sub_issues: issueRelation,
  issue_dependencies: issueRelation,
  label,
  milestone,
  issue_comment,
  commit_comment,
  pull_request_review,
  pull_request_review_comment,
  pull_request_review_thread,
  release,
  dependabot_alert,
  pull_request,
  workflow_run,
  workflow_job,
  deployment,
  deployment_status,
  deployment_review,
  deployment_protection_rule,
  repository_dispatch,
};
