import * as z from "zod";
import { normalizeTime } from "../../../platform/clock.ts";
import { addAutolink, autolinksOf } from "../../repos/index.ts";
import type { RepoExport } from "./repo-export.ts";
import type { RepoImport } from "./repo-import.ts";

export const autolinkSchema = z.object({
  key_prefix: z.string().max(100),
  url_template: z.string().max(2048),
  is_alphanumeric: z.boolean(),
  updated_at: z.iso.datetime().transform(normalizeTime),
});

type AutolinkRecord = z.output<typeof autolinkSchema>;

export async function* autolinkPages({ db, repo }: RepoExport): AsyncGenerator<AutolinkRecord[]> {
  const rows = await autolinksOf(db, repo.id);
  if (rows.length > 0)
    yield rows.map(({ id: _, repo_id: __, ...row }) => ({ ...row, is_alphanumeric: row.is_alphanumeric === 1 }));
}

export async function importAutolink({ db, repo }: RepoImport, record: AutolinkRecord): Promise<void> {
  await addAutolink({ db, now: record.updated_at }, repo.id, record);
}
