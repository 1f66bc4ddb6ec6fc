import type { Pull } from "../tables.ts";
import { allowedMethods, type MergeBlocker, MergeJudge, type MergeMethod, type MergeQuestion } from "./state.ts";

export interface MethodOutlook {
  method: MergeMethod;
  blockers: MergeBlocker[];
  /** Nothing is in the way but rules that the actor may bypass. */
  passesWithBypass: boolean;
}

export interface MergeOutlook {
  /** Those that the repository allows. */
  methods: MethodOutlook[];
  /** Of the method that is nearest to passing. */
  blockers: MergeBlocker[];
  /** A rule asks for a head that has the base's latest commit. */
  needsUpdate: boolean;
  /** The actor may bypass some rule, whether or not it is met. */
  hasBypass: boolean;
}

/** How a merge by each method would end for this actor. It does not check that they may push at all. */
export async function mergeOutlookOf(asked: MergeQuestion, pull: Pull): Promise<MergeOutlook> {
  const [judge, lenient] = [new MergeJudge(asked, [pull]), new MergeJudge({ ...asked, withBypass: true }, [pull])];
  const { needsUpdate, ruleCount } = await judge.demandsOn(pull);
  const hasBypass = ruleCount > 0 && asked.actor !== null && (await lenient.demandsOn(pull)).ruleCount < ruleCount;
  const methods: MethodOutlook[] = [];
  for (const method of allowedMethods(asked.repo)) {
    const blockers = await judge.blockersOf(pull, method);
    const left = hasBypass && blockers.length > 0 ? await lenient.blockersOf(pull, method) : blockers;
    methods.push({ method, blockers, passesWithBypass: left.length === 0 });
  }
  const [nearest] = methods.toSorted((one, other) => one.blockers.length - other.blockers.length);
  return { methods, blockers: nearest?.blockers ?? (await judge.blockersOf(pull)), needsUpdate, hasBypass };
}
