import type { DependencyAlert } from "./tables.ts";

export interface DependencyAlertChange {
  action: "created" | "fixed" | "reintroduced" | "dismissed" | "reopened" | "auto_dismissed" | "auto_reopened";
  alert: DependencyAlert;
}

declare module "../../../kernel/events.ts" {
  interface Events {
    "dependency_alert.changed": DependencyAlertChange;
  }
}
