import type { Generated, Selectable } from "kysely";

interface LogsTable {
  id: Generated<number>;
  job_id: number;
  /** The step that wrote last, or 0 for none. */
  step: Generated<number>;
  /** `MaskState` as JSON, encrypted under the master key. */
  withheld: Buffer;
  expires_at: string;
  /** The commands that make an annotation, the unfinished line included. */
  annotations_count: Generated<number>;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    job_logs: LogsTable;
    /** From `position` to the next section, the log's file holds this step's text. */
    log_sections: { log_id: number; position: number; step: number };
  }
}

export type JobLog = Selectable<LogsTable>;
