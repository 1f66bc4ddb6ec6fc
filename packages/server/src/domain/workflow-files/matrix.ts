import { isDeepStrictEqual } from "node:util";
import { FileFault, isMap, type Json, type JsonMap } from "./model.ts";

const maxLegs = 256;
/** Before `exclude` has taken any away. */
const maxCombinations = 4096;

const tooMany = (): FileFault => new FileFault(`A matrix may have at most ${maxLegs} combinations.`);

function entriesOf(list: Json | undefined, key: string): JsonMap[] {
  if (list === undefined || list === null) return [];
  if (!Array.isArray(list) || !list.every(isMap)) throw new FileFault(`The matrix's "${key}" must list mappings.`);
  if (list.length > maxLegs) throw new FileFault(`The matrix's "${key}" may have at most ${maxLegs} entries.`);
  return list;
}

/** A mapping in `exclude` need only name some of a value's keys. */
const covers = (part: Json, whole: Json | undefined): boolean =>
  isMap(part) && isMap(whole)
    ? Object.entries(part).every(([key, value]) => covers(value, whole[key]))
    : isDeepStrictEqual(part, whole);

function product(axes: JsonMap): JsonMap[] {
  let combinations: JsonMap[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    if (!Array.isArray(values) || values.length === 0) {
      throw new FileFault(`The matrix's "${key}" must be a list of one value or more.`);
    }
    if (combinations.length * values.length > maxCombinations) throw tooMany();
    combinations = combinations.flatMap((combination) => values.map((value) => ({ ...combination, [key]: value })));
  }
  return combinations;
}

export interface Combination {
  values: JsonMap;
  /** Those that the leg's name shows: not what `include` added to a combination that was there. */
  shown: JsonMap;
}

/** The first key changes slowest. `spend` is told the effort beforehand, and may throw. */
export function expandMatrix(matrix: Json, spend: (effort: number) => void): Combination[] {
  if (!isMap(matrix)) throw new FileFault("A matrix must be a mapping.");
  const { include, exclude, ...axes } = matrix;
  if (Object.keys(axes).length > 32) throw new FileFault("A matrix may have at most 32 keys.");
  const [additions, exclusions] = [entriesOf(include, "include"), entriesOf(exclude, "exclude")];
  const stray = exclusions.flatMap(Object.keys).find((key) => !Object.hasOwn(axes, key));
  if (stray !== undefined) throw new FileFault(`The matrix excludes "${stray}", which is not one of its keys.`);

  const all = product(axes);
  spend(all.length * JSON.stringify([additions, exclusions]).length);
  const originals = all
    .filter((values) => !exclusions.some((exclusion) => covers(exclusion, values)))
    .map((values) => ({ values, shown: values }));
  const added: Combination[] = [];
  for (const addition of additions) {
    const fixed = Object.entries(addition).filter(([key]) => Object.hasOwn(axes, key));
    const fitting = originals.filter(({ shown }) =>
      fixed.every(([key, value]) => isDeepStrictEqual(value, shown[key])),
    );
    for (const combination of fitting) combination.values = { ...combination.values, ...addition };
    if (fitting.length === 0) added.push({ values: addition, shown: addition });
  }
  const combinations = [...originals, ...added];
  if (combinations.length > maxLegs) throw tooMany();
  if (combinations.length === 0) throw new FileFault("The matrix has no combination.");
  return combinations;
}
