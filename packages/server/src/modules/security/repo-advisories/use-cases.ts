// The advisories that a repository's people write, and the private reports that can start one.
// Publishing copies an advisory to the global database (`listing.ts`), where it counts once it is reviewed.

export { presentCwes } from "../advisories/presenters.ts";
export { cweNamesOf } from "../advisories/queries.ts";
export { draftAdvisory, insertAdvisory, reportVulnerability, setPrivateReporting } from "./create.ts";
export { editAdvisory } from "./edit.ts";
export { changeFindings, findingsOf } from "./findings.ts";
export { listAdvisory, setReviewed } from "./listing.ts";
export { setParts, setTeams } from "./people.ts";
export { presentRepoAdvisories } from "./presenters.ts";
export { isIdTaken, peopleOf } from "./queries.ts";
