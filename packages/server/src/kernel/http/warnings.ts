// What a caller should know about a write that succeeds. REST and GraphQL send it as a header, and git prints it.

/** By the request's headers, which every context has. */
const warnings = new WeakMap<Headers, Set<string>>();

/** `text` is one line of ASCII, without quotes. */
export function warnCaller(request: Headers, text: string): void {
  warnings.set(request, (warnings.get(request) ?? new Set<string>()).add(text));
}

export const warningsFor = (request: Headers): string[] => [...(warnings.get(request) ?? [])];

export function writeWarnings(headers: Record<string, string>, request: Headers): void {
  if (warnings.has(request))
    headers.Warning = warningsFor(request)
      .map((text) => `299 - "${text}"`)
      .join(", ");
}
