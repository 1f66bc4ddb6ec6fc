import { Invalid } from "../../../kernel/errors.ts";

/** The name that GitHub gives an uploaded file. Clients predict it, to find the asset that they mean to replace. */
export function safeAssetName(sent: string): string {
  const parts = sent
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .split(/[^\w+@-]+/)
    .filter(Boolean);
  if (parts.length === 0)
    throw new Invalid({ field: "name", code: "invalid", message: "The name needs an ASCII letter or digit." });
  const name = parts.join(".");
  const hasNoStem = sent.startsWith(".") || (parts.length === 1 && name !== sent);
  return hasNoStem ? `default.${name}` : name;
}
