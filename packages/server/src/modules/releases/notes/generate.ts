import type { Db } from "../../../kernel/db.ts";
import type { View } from "../../../kernel/http/view.ts";
import { encodePath, repoPageUrl } from "../../refs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { fieldsAfter, type ReleaseInput } from "../save.ts";
import { assertTagName, commitOf } from "../tags.ts";
import { changesIn } from "./changes.ts";
import { readNotesConfig } from "./config.ts";
import { listChanges } from "./markdown.ts";
import { rangeSince, rangeSinceLastRelease } from "./range.ts";

/** That of a release's body. */
const maxLength = 125_000;

interface NotesContext {
  db: Db;
  repo: Repo;
  view: View;
}

interface NotesRequest extends ReleaseInput {
  previous_tag_name?: string;
  configuration_file_path?: string;
}

const paragraphs = (...texts: (string | null | undefined)[]): string => texts.filter(Boolean).join("\n\n");

/** The notes follow the request's `body`. It reads history, so call it outside a transaction. */
export async function generateNotes(
  { db, repo, view }: NotesContext,
  request: NotesRequest,
): Promise<{ name: string; body: string }> {
  const fields = fieldsAfter(repo, request);
  const { tag_name: tag } = fields;
  assertTagName(tag);
  const tip = await commitOf(db, repo, fields);
  const config = await readNotesConfig(db, repo.id, tip, request.configuration_file_path);
  const { previousTag, commits } = request.previous_tag_name
    ? await rangeSince(db, repo.id, tip, request.previous_tag_name)
    : await rangeSinceLastRelease(db, repo.id, tip, tag);

  const page = repoPageUrl(repo, view);
  const source = config.path && `<!-- Release notes generated using configuration in ${config.path} at ${tag} -->`;
  const lists = paragraphs(source, listChanges(await changesIn(db, repo.id, commits), config, page));
  const link = `**Full Changelog**: ${page}/${encodePath(previousTag ? `compare/${previousTag}...${tag}` : `commits/${tag}`)}`;
  // Whole lines are dropped from the lists, and never the caller's text.
  const room = maxLength - (fields.body?.length ?? 0) - link.length - "\n\n\n\n".length;
  const shown = lists.length <= room ? lists : lists.slice(0, Math.max(0, lists.lastIndexOf("\n", room)));
  return { name: fields.name || tag, body: paragraphs(fields.body, shown, room >= 0 ? link : undefined) };
}
