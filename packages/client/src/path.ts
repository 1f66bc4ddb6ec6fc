/** A slash goes out as `%2F`, so a ref such as `main/status` stays one value and cannot name another route. */
export function fillPath(template: string, values: Record<string, unknown>): string {
  return template.replace(/\{([^{}]+)\}/g, (_, name: string) => {
    const value = String(values[name] ?? "");
    // Escaping would not help: a URL takes `%2E%2E` for `..` too.
    if (["", ".", ".."].includes(value)) {
      throw new TypeError(`The path parameter "${name}" must not be missing, empty, "." or "..".`);
    }
    return encodeURIComponent(value);
  });
}
