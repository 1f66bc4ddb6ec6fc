import { counted } from "../ui/index.ts";

const units = ["KiB", "MiB", "GiB", "TiB"];

export function sizeOf(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), units.length);
  return power < 1 ? counted(bytes, "byte") : `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power - 1]}`;
}
