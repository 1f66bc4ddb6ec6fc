import type { Html } from "../route.ts";

interface ChipProps {
  label: { name: string; color: string; description?: string | null };
  href?: string;
}

/** The colour is an attribute of SVG, which the content security policy does not count as a style. */
export function LabelChip({ label: { name, color, description }, href }: ChipProps): Html {
  const fill = `#${color}`;
  const Tag = href ? "a" : "span";
  return (
    <Tag class="label-chip" href={href} title={description ?? undefined}>
      <svg class="label-tint" aria-hidden="true">
        <rect width="100%" height="100%" fill={fill} />
      </svg>
      <svg class="label-dot" viewBox="0 0 12 12" aria-hidden="true">
        <circle cx="6" cy="6" r="5.5" fill={fill} />
      </svg>
      <bdi>{name}</bdi>
    </Tag>
  );
}
