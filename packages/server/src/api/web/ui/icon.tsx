import { jsx } from "hono/jsx";
import type { IconNode } from "lucide";
import type { Html } from "../route.ts";

export type { IconNode };

/** `of` is an export of `lucide`. Give a `label` if no text beside it says the same. */
export function Icon({ of, label, class: extra }: { of: IconNode; label?: string; class?: string }): Html {
  return (
    <svg
      class={extra ? `glyph ${extra}` : "glyph"}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : "true"}
    >
      {of.map(([tag, attributes]) => jsx(tag, attributes))}
    </svg>
  );
}
