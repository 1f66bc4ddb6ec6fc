import type { Child } from "hono/jsx";
import type { Html } from "../route.ts";
import { Submit, usePage } from "../ui/index.ts";
import { inWords } from "./states.tsx";

export function Filters({ children }: { children: Child }): Html {
  return (
    <form method="get" class="filter-row">
      {children}
      <Submit kind="plain">Filter</Submit>
    </form>
  );
}

/** A parameter of the page's query. An empty option stands for any value. */
export function Filter({ name, label, options }: { name: string; label: string; options?: readonly string[] }): Html {
  const [id, value] = [`filter-${name}`, usePage().query.get(name) ?? ""];
  return (
    <div class={options ? undefined : "filter-text"}>
      <label for={id} class="muted is-size-7 is-block">
        {label}
      </label>
      {options ? (
        <div class="select">
          <select id={id} name={name}>
            {options.map((option) => (
              <option value={option} selected={option === value}>
                {inWords(option) || "any"}
              </option>
            ))}
          </select>
        </div>
      ) : (
        <input class="input" id={id} name={name} value={value} dir="auto" />
      )}
    </div>
  );
}
