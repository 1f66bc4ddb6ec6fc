import { Invalid } from "../../../kernel/errors.ts";
import { asList, asMap, type Input, type InputValue, type JsonMap, type Workflow, WorkflowFileError } from "./model.ts";
import type { Source } from "./yaml-source.ts";

const maxInputs = 25;
const maxCharacters = 65_535;

/** The value in the input's type, if it fits. Clients send every value as text. */
function convert({ type, options }: Input, value: unknown): InputValue | undefined {
  const text = String(value);
  if (typeof value === "object" || text.includes("\0")) return undefined;
  if (type === "boolean") return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : undefined;
  if (type === "number") return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : undefined;
  return type !== "choice" || options.includes(text) ? text : undefined;
}

function expectation({ type, options }: Input): string {
  if (type === "choice") return `one of ${options.join(", ")}`;
  return { boolean: "true or false", number: "a number", string: "text", environment: "text" }[type];
}

export function readInputs(declared: JsonMap, source: Source): Input[] {
  const line = source.lineOf("on", "workflow_dispatch", "inputs");
  const entries = Object.entries(declared);
  if (entries.length > maxInputs) throw new WorkflowFileError(`A workflow may have at most ${maxInputs} inputs.`, line);
  return entries.map(([name, definition]) => {
    const { type = "string", description, required, options, default: preset = "" } = asMap(definition);
    return {
      name,
      ...(description && { description: String(description) }),
      type: type as Input["type"],
      required: required === true,
      default: preset === "" ? null : (preset as InputValue | null),
      options: asList(options).map(String),
    };
  });
}

const refusal = (message: string): Invalid => new Invalid({ field: "inputs", message }, message);

/**
 * The `inputs` context of a dispatch: every declared input, in its type, with defaults filled in.
 * Throws a 422 if the workflow cannot be dispatched, or not with these.
 */
export function checkInputs({ inputs }: Workflow, given: Record<string, unknown> = {}): Record<string, InputValue> {
  if (!inputs) throw refusal("Workflow does not have 'workflow_dispatch' trigger");
  if (JSON.stringify(given).length > maxCharacters) throw refusal(`The inputs exceed ${maxCharacters} characters`);
  const sent = new Map(Object.entries(given));
  const unknown = [...sent.keys()].filter((key) => !inputs.some(({ name }) => name === key));
  if (unknown.length > 0) throw refusal(`Unexpected inputs provided: ${JSON.stringify(unknown)}`);

  function settle(input: Input): InputValue {
    const own = sent.get(input.name) ?? "";
    const value = own === "" ? input.default : own;
    if (value === null) {
      if (input.required) throw refusal(`Required input '${input.name}' not provided`);
      return input.type === "boolean" ? false : "";
    }
    const converted = convert(input, value);
    if (converted === undefined) throw refusal(`Input '${input.name}' must be ${expectation(input)}`);
    return converted;
  }
  return Object.fromEntries(inputs.map((input) => [input.name, settle(input)]));
}
