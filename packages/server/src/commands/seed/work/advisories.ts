import { Invalid } from "../../../kernel/errors.ts";
import { loadRepoAdvisories } from "../../../modules/security/index.ts";
import type { People } from "./people.ts";
import type { Work } from "./schema.ts";

export async function seedRepoAdvisory(entry: Work["security_advisories"][number], people: People): Promise<void> {
  const { draftAdvisory, reportVulnerability, editAdvisory, setReviewed } = await loadRepoAdvisories();
  const { ghsa_id, reporter, state = reporter ? "triage" : "draft", credits, cve_id, ...findings } = entry;
  if (state === "triage" && !reporter) throw new Invalid({ field: "state", message: '"triage" needs a reporter.' });
  const { tx, viewer, repo } = await people.maintainer();
  const opened = reporter
    ? await reportVulnerability((await people.reader(reporter, "reporter")).tx, repo, findings, ghsa_id)
    : await draftAdvisory(tx, repo, findings, ghsa_id);
  const changes = { cve_id, credits, state: state === "triage" ? undefined : state };
  await editAdvisory(tx, viewer.visibility, repo, opened, changes);
  // Whoever writes the seed runs the server.
  if (state === "published" && !repo.private) await setReviewed(tx, opened.ghsa_id, true);
}
