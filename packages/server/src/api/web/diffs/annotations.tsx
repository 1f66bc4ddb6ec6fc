import { CircleAlert, Info, TriangleAlert } from "lucide";
import type { PageContext, PageRepo } from "../context.ts";
import { Icon } from "../ui/index.ts";
import type { Note } from "./diff.tsx";
import type { ShownDiff } from "./shown-diff.ts";

const [maxRuns, maxOfEach, maxMessageLength] = [10, 100, 2000];

const looks = {
  failure: ["danger", CircleAlert],
  warning: ["warning", TriangleAlert],
  notice: ["info", Info],
} as const;

/** What the commit's checks say about the changed files. `isCut` if they have more annotations than were read. */
export async function loadAnnotations(
  page: PageContext,
  repo: PageRepo,
  ref: string,
  diff: ShownDiff,
): Promise<{ notes: Note[]; isCut: boolean }> {
  const listed = await page.optional("listCommitCheckRuns", {
    params: { ...repo.params, ref },
    query: { per_page: 100 },
  });
  const runs = listed?.check_runs.filter(({ output }) => output.annotations_count > 0) ?? [];
  const paths = new Set(diff.files.map(({ path }) => path));
  const notes: Note[] = [];
  for (const run of runs.slice(0, maxRuns)) {
    const input = { params: { ...repo.params, check_run_id: run.id }, query: { per_page: maxOfEach } };
    for (const annotation of (await page.optional("listJobAnnotations", input)) ?? []) {
      const { path, start_line, end_line, annotation_level: level, title, message } = annotation;
      if (!paths.has(path)) continue;
      const [tone, icon] = looks[level];
      const content = (
        <div class={`annotation tone-${tone}`}>
          <div>
            <Icon of={icon} label={level} /> <bdi class="has-text-weight-semibold">{title || level}</bdi>{" "}
            <span class="muted">
              {start_line < end_line ? `lines ${start_line} to ${end_line}` : `line ${end_line}`}, from{" "}
              <a href={run.html_url}>
                <bdi>{run.name}</bdi>
              </a>
            </span>
          </div>
          <pre>{message.length > maxMessageLength ? `${message.slice(0, maxMessageLength)}…` : message}</pre>
        </div>
      );
      notes.push({ path, line: `R${end_line}`, content });
    }
  }
  return { notes, isCut: runs.length > maxRuns || runs.some(({ output }) => output.annotations_count > maxOfEach) };
}
