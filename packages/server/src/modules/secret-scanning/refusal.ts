import { Invalid, type Refusal } from "../../kernel/errors.ts";

/** A write that push protection refuses. Its `record` stores the placeholders. */
export class SecretsFound extends Invalid {
  /** What was found where, and what to do, without the secrets. */
  readonly lines: string[];

  constructor(
    lines: string[],
    placeholders: { placeholder_id: string; token_type: string }[],
    record: Refusal["record"],
  ) {
    // Clients recognize the refusal by its first two sentences.
    const message = `Secret detected in content\n\n${lines.join("\n")}`;
    super({ resource: "Blob", field: "content", message }, `Repository rule violations found\n\n${message}`);
    this.lines = lines;
    this.metadata = { secret_scanning: { bypass_placeholders: placeholders } };
    this.record = record;
  }
}
