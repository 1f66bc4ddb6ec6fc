import type { Schemas } from "@forgeline/contract";
import { type Db, flag, nameKey } from "../../../kernel/db.ts";
import { type FieldError, found, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Autolink } from "../tables.ts";

const maxAutolinks = 500;

const selectAutolinks = (db: Db, repoId: number) =>
  db.selectFrom("autolinks").selectAll().where("repo_id", "=", repoId);

export const autolinksOf = (db: Db, repoId: number): Promise<Autolink[]> =>
  selectAutolinks(db, repoId).orderBy("id").execute();

export const autolinkOf = async (db: Db, repoId: number, id: number): Promise<Autolink> =>
  found(await selectAutolinks(db, repoId).where("id", "=", id).executeTakeFirst());

function* faultsInPrefix(prefix: string, others: Autolink[]): Generator<FieldError> {
  const field = "key_prefix";
  if (/\d$/.test(prefix)) yield { field, message: "key_prefix must not end with a number" };
  if (!/^[\w.+=:/#-]+$/.test(prefix)) {
    yield { field, message: "key_prefix must only contain letters, numbers, or .-_+=:/#" };
    return;
  }
  const key = nameKey(prefix);
  for (const { key_prefix } of others) {
    const other = nameKey(key_prefix);
    if (other === key) yield { field, code: "already_exists", message: "key_prefix already exists" };
    else if (other.startsWith(key) || key.startsWith(other))
      yield { field, message: `key_prefix overlaps with ${key_prefix}` };
  }
}

function* faultsInTemplate(template: string): Generator<FieldError> {
  const field = "url_template";
  if (!template.includes("<num>")) yield { field, message: "url_template is missing a <num> token" };
  if (!/^https?:\/\/[^\s\p{C}]+$/iu.test(template) || !URL.canParse(template.replaceAll("<num>", "1")))
    yield { field, message: "url_template must be an absolute http or https URL" };
}

export async function addAutolink(
  { db, now }: Pick<WriteContext, "db" | "now">,
  repoId: number,
  { key_prefix, url_template, is_alphanumeric = true }: Schemas["NewAutolink"],
): Promise<Autolink> {
  const others = await autolinksOf(db, repoId);
  if (others.length >= maxAutolinks)
    throw new Invalid({ message: `A repository can have at most ${maxAutolinks} autolinks.` });
  const faults = [...faultsInPrefix(key_prefix, others), ...faultsInTemplate(url_template)];
  if (faults.length > 0) throw new Invalid(faults);
  return db
    .insertInto("autolinks")
    .values({ repo_id: repoId, key_prefix, url_template, is_alphanumeric: flag(is_alphanumeric), updated_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function removeAutolink({ db }: WriteContext, { id }: Autolink): Promise<void> {
  await db.deleteFrom("autolinks").where("id", "=", id).execute();
}
