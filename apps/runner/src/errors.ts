/** Something that the user can mend. Its message is all they need to see. */
export class RunnerError extends Error {}

/** `fetch` keeps what went wrong in the cause. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (!(error.cause instanceof Error)) return error.message;
  return `${error.message} (${error.cause.message || (error.cause as NodeJS.ErrnoException).code})`;
}
