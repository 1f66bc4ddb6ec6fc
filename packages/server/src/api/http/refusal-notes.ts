import { Invalid, type Refusal } from "../../kernel/errors.ts";

// Refusals become JSON, HTML or git's report. The request log learns of them here, whatever their format.

const notes = new WeakMap<Request, string[]>();

/** The list fills with the reasons for which the request, or a part of it, is refused. */
export function watchRefusals(request: Request): string[] {
  const reasons: string[] = [];
  notes.set(request, reasons);
  return reasons;
}

export function noteRefusal(request: Request, refusal: Refusal): void {
  const reasons = notes.get(request);
  if (!reasons || refusal.status < 400) return;
  const faults = refusal instanceof Invalid ? refusal.faults.map(({ message }) => message) : [];
  const details = faults.filter((message) => !refusal.message.includes(message));
  reasons.push([refusal.message.trim(), details.join(" ")].filter(Boolean).join(": "));
}
