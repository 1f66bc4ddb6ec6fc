import type { VersionRange } from "./model.ts";
import { compareVersions, type VersionOrder } from "./version-order.ts";

const isSingle = ({ from, excludesFrom, through }: VersionRange): boolean =>
  from !== undefined && from === through && !excludesFrom;

/** `comparison` is that of a version with `from`. */
const isBeforeStart = ({ excludesFrom }: VersionRange, comparison: number): boolean =>
  excludesFrom ? comparison <= 0 : comparison < 0;

/** True unless the version is known to be outside the range: a missed advisory is worse than a false alarm. */
export function mayContain(range: VersionRange, version: string): boolean {
  const { order, from, below, through } = range;
  const against = (bound: string | undefined): number =>
    bound === undefined ? Number.NaN : compareVersions(order, version, bound);
  if (isSingle(range)) return against(from) === 0;
  return !(isBeforeStart(range, against(from)) || against(below) >= 0 || against(through) > 0);
}

function firstNotBelow(sorted: string[], range: VersionRange): string[] {
  const { order, from } = range;
  let [low, high] = [0, sorted.length];
  while (from !== undefined && low < high) {
    const middle = (low + high) >> 1;
    if (isBeforeStart(range, compareVersions(order, sorted[middle] ?? "", from))) low = middle + 1;
    else high = middle;
  }
  return sorted.slice(low, low + 1);
}

/** `mayContain` for any of many versions. They are sorted once, so that 1000 cost a range little more than one. */
export function mayContainAnyOf(versions: Set<string>): (range: VersionRange) => boolean {
  const byOrder = new Map<VersionOrder, { sorted: string[]; unparsable: string[] }>();
  function arrange(order: VersionOrder): { sorted: string[]; unparsable: string[] } {
    const arranged = { sorted: [] as string[], unparsable: [] as string[] };
    for (const version of versions) {
      arranged[Number.isNaN(compareVersions(order, version, "0")) ? "unparsable" : "sorted"].push(version);
    }
    arranged.sorted.sort((a, b) => compareVersions(order, a, b));
    byOrder.set(order, arranged);
    return arranged;
  }
  return (range) => {
    if (range.from !== undefined && versions.has(range.from) && isSingle(range)) return true;
    const { sorted, unparsable } = byOrder.get(range.order) ?? arrange(range.order);
    // Two unparsable versions are enough to try, since at most one can equal the range's fixed version.
    return [...firstNotBelow(sorted, range), ...unparsable.slice(0, 2)].some((version) => mayContain(range, version));
  };
}

export function describeRange(range: VersionRange): string {
  const { from, below, through } = range;
  if (isSingle(range)) return `= ${from}`;
  const start = from && `${range.excludesFrom ? ">" : ">="} ${from}`;
  return [start, below && `< ${below}`, through && `<= ${through}`].filter(Boolean).join(", ") || ">= 0";
}
