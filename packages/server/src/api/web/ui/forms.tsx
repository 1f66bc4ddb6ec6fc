import type { Child } from "hono/jsx";
import { Search } from "lucide";
import { Invalid, type Refusal } from "../../../kernel/errors.ts";
import { formTokenField } from "../protection.ts";
import type { Html } from "../route.ts";
import { usePage } from "./current-page.ts";
import { Icon } from "./icon.tsx";

type Values = Record<string, string | number | null | undefined>;

const hiddenInputs = (values: Values): Child =>
  Object.entries(values).map(([name, value]) => value != null && <input type="hidden" name={name} value={value} />);

/** A form that posts, with its protection against other sites. */
export function Form(props: { action: string; id?: string; class?: string; hidden?: Values; children?: Child }): Html {
  return (
    <form method="post" action={props.action} id={props.id} class={props.class}>
      {hiddenInputs({ [formTokenField]: usePage().formToken(), ...props.hidden })}
      {props.children}
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  /** Needed if the page has two fields of one name. */
  id?: string;
  /** After a refusal, what the user typed replaces it, unless `keep` is false. */
  value?: string | null;
  keep?: boolean;
  /** Makes it a text area. */
  rows?: number;
  type?: "text" | "password" | "date" | "url" | "number";
  help?: Child;
  placeholder?: string;
  required?: boolean;
  /** Only screen readers get the label. */
  hideLabel?: boolean;
}

export function Field({ name, label, id = `field-${name}`, rows, type = "text", help, ...rest }: FieldProps): Html {
  const { keep = type !== "password", placeholder, required, hideLabel } = rest;
  const value = (keep ? usePage().typed(name) : undefined) ?? rest.value ?? "";
  const common = { id, name, placeholder, required, dir: "auto", "aria-describedby": help ? `${id}-help` : undefined };
  return (
    <div class="field">
      <label class={hideLabel ? "is-sr-only" : "label"} for={id}>
        {label}
      </label>
      {rows ? (
        // A browser drops the first line end of a text area.
        <textarea class="textarea" rows={rows} {...common}>{`\n${value}`}</textarea>
      ) : (
        <input class="input" type={type} value={value} autocomplete="off" {...common} />
      )}
      {help && (
        <p class="help" id={`${id}-help`}>
          {help}
        </p>
      )}
    </div>
  );
}

const buttonClasses = { primary: "button is-primary", danger: "button tone-danger", plain: "button" };

interface SubmitProps {
  kind?: keyof typeof buttonClasses;
  small?: boolean;
  name?: string;
  value?: string;
  disabled?: boolean;
  children: Child;
}

export function Submit({ kind = "primary", small, children, ...attributes }: SubmitProps): Html {
  return (
    <button type="submit" class={buttonClasses[kind] + (small ? " is-small" : "")} {...attributes}>
      {children}
    </button>
  );
}

interface SearchProps {
  label: string;
  /** This page by default. */
  action?: string;
  /** The page's `q` by default. */
  value?: string;
  /** Other parameters of the query. */
  hidden?: Values;
}

/** Sends `q`. */
export function SearchField({ label, action, value, hidden = {} }: SearchProps): Html {
  const text = value ?? usePage().query.get("q") ?? "";
  return (
    <form method="get" action={action} class="search-field">
      {hiddenInputs(hidden)}
      <input class="input" type="search" name="q" value={text} placeholder={label} aria-label={label} dir="auto" />
      <button type="submit" class="button">
        <Icon of={Search} label="Search" />
      </button>
    </form>
  );
}

/** What to tell a person about a refusal. */
export function reasonsOf(refusal: Refusal): string[] {
  if (!(refusal instanceof Invalid)) return [refusal.message];
  const reasons = refusal.faults.map(({ field, message }) =>
    field && field !== "q" && !message.toLowerCase().includes(field) ? `${field}: ${message}` : message,
  );
  return [...new Set(refusal.message === "Validation Failed" ? reasons : [refusal.message, ...reasons])];
}
