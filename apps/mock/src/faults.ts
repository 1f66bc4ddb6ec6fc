import { type Fault, Invalid } from "@forgeline/server/conventions";

/** What Prism says about a request. `path` begins with `body` or `query`, and `code` is a JSON Schema keyword. */
interface Violation {
  path?: readonly (string | number)[];
  code?: string | number;
  message: string;
}

const maxViolations = 20;

function faultOf({ path = [], code, message }: Violation): Fault {
  const missing = code === "required" ? /required property '(.*)'$/.exec(message)?.slice(1) : undefined;
  const field = [...path.slice(1), ...(missing ?? [])].join(".") || "body";
  if (missing) return { field, code: "missing_field", message: `"${field}" wasn't supplied.` };
  return { field, code: "invalid", message: `"${field}" is not valid. ${message.replace(/^.*? must /, "It must ")}.` };
}

/** The server's 422 for Prism's violations, with one fault for each field. */
export function refusalFor(violations: readonly Violation[]): Invalid | undefined {
  // Each branch of a union complains. The one that got past the type, or reached a field inside, says most.
  const vagueness = ({ code }: Violation): number => ["type", "anyOf", "oneOf"].indexOf(String(code));
  const all = violations
    .slice(0, maxViolations)
    .sort((a, b) => vagueness(a) - vagueness(b))
    .map(faultOf);
  const faults = all.filter(
    ({ field }, index) =>
      all.findIndex((other) => other.field === field) === index &&
      !all.some((other) => other.field.startsWith(`${field}.`)),
  );
  if (faults.length === 0) return undefined;
  return new Invalid(faults, ["Invalid request.\n", ...faults.map(({ message }) => message)].join("\n"));
}
