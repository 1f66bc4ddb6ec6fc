import { CircleAlert } from "lucide";
import { found, Refusal } from "../../../kernel/errors.ts";
import { type BlamedLines, blameFile, findEntryAt, kindOf, readFileContent } from "../../../modules/refs/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, RepoFrame, reasonsOf, Time } from "../ui/index.ts";
import { renderLines, SourceTable } from "./document.tsx";
import { FileBox } from "./file.tsx";
import { openPlace, type Place, pathTo, titleOf } from "./place.ts";
import { loadRefChoices, PathBar } from "./toolbar.tsx";

function BlameGroup({ place, range, lines }: { place: Place; range: BlamedLines; lines: Html[] }): Html {
  const own = lines.slice(range.startLine - 1, range.endLine);
  return (
    <tbody class="blame-group">
      {own.map((cells, index) => (
        <tr>
          {index === 0 && (
            <td class="blame-commit" rowspan={own.length}>
              <div>
                <a class="quiet-link" href={`${place.repo.path}/commit/${range.commit}`} title={range.subject}>
                  <bdi>{range.subject || range.commit.slice(0, 7)}</bdi>
                </a>
                <span class="muted">
                  <bdi>{range.author}</bdi>, <Time at={range.date} />
                </span>
              </div>
            </td>
          )}
          {cells}
        </tr>
      ))}
    </tbody>
  );
}

/** If git is missing or too slow, or the file too large, it says so under the switch to the other views. */
async function renderBlame(page: PageContext, place: Place, text: string[]): Promise<Html> {
  const { repo, reader, revision } = place;
  try {
    const ranges = await blameFile(reader, repo.id, revision, text.length);
    const lines = await renderLines(page, revision.path, text);
    return (
      <SourceTable>
        {ranges.map((range) => (
          <BlameGroup place={place} range={range} lines={lines} />
        ))}
      </SourceTable>
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    page.status = error.status;
    return (
      <EmptyState title="The blame cannot be shown" icon={CircleAlert}>
        {reasonsOf(error)
          .join(" ")
          .replace(/^path: /, "")}
      </EmptyState>
    );
  }
}

export async function blamePage(page: PageContext): Promise<Html | Response> {
  const place = await openPlace(page);
  const { repo, reader, revision } = place;
  const entry = found(await findEntryAt(reader.db, repo.id, revision));
  const content = kindOf(entry) === "file" ? await readFileContent(reader.db, repo.id, entry.sha) : undefined;
  if (content?.kind !== "text") return page.redirect(pathTo(place, "blob"));
  return (
    <RepoFrame repo={repo} tab="code" title={`Blame of ${titleOf(place)}`}>
      <PathBar place={place} choices={await loadRefChoices(place)} view="blame" prefix="Blame of" />
      <FileBox place={place} content={content} current="Blame">
        {await renderBlame(page, place, content.lines)}
      </FileBox>
    </RepoFrame>
  );
}
