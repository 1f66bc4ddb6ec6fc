export interface ScanAlertEvent {
  action: "created" | "appeared_in_branch" | "fixed" | "reopened" | "closed_by_user" | "reopened_by_user";
  repoId: number;
  number: number;
  /** What was scanned, unless a user made the change. */
  scanned?: { ref: string; commit_sha: string };
}

declare module "../../../kernel/events.ts" {
  interface Events {
    "code_scanning.alert_changed": ScanAlertEvent;
    /** What the `code_scanning` rule reads has changed. */
    "code_scanning.results_changed": { repo: { id: number } };
  }
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "process-sarif": { uploadId: number };
  }
}
