import { sql } from "kysely";
import * as z from "zod";
import { UserError } from "../../../platform/user-error.ts";
import { insertRelation, relations, type StoredRelation, wouldFormCycle } from "../../issues/index.ts";
import { positive, text } from "../format-parts.ts";
import { pagesBy, type RepoExport } from "./repo-export.ts";
import { appearsTwice, linked, type RepoImport } from "./repo-import.ts";

/** `other` is a sub-issue or a blocker of `issue`. The records are in the order of its list. */
export const relationSchema = z.object({ issue: positive, other: z.object({ repository: text, number: positive }) });

type RelationRecord = z.infer<typeof relationSchema>;

export const relationPages = (relation: StoredRelation) =>
  async function* ({ db, repo, links, archived }: RepoExport): AsyncGenerator<RelationRecord[]> {
    const { table, own, other, order } = relations[relation];
    const all = sql<Record<"place" | "own_id" | "other_id" | "repo_id", number>>`(
      select links.${sql.ref(order)} as place, own.id as own_id, other.id as other_id, other.repo_id from issues as own
      join ${sql.table(table)} as links on links.${sql.ref(own)} = own.id
      join issues as other on other.id = links.${sql.ref(other)} where own.repo_id = ${repo.id})`;
    for await (const rows of pagesBy("place", db.selectFrom(all.as("related")).selectAll())) {
      yield rows.flatMap(({ own_id, other_id, repo_id }) => {
        const source = archived.get(repo_id);
        const [issue, number] = [links.issue.get(own_id), source?.links.issue.get(other_id)];
        return issue && source && number ? { issue, other: { repository: source.repo.name, number } } : [];
      });
    }
  };

/** An archive has its relations in another order than they were made in, so a check may walk further than it did then. */
const maxWalked = 1_000_000;

export const importRelation =
  (relation: StoredRelation) =>
  async (target: RepoImport, { issue, other }: RelationRecord): Promise<void> => {
    const { db, archived } = target;
    const origin = archived.get(other.repository);
    if (!origin) throw new UserError(`It names "${other.repository}", which is not in the archive.`);
    const [id, otherId] = [linked(target, "issue", issue), linked(origin, "issue", other.number)];
    const what = `relation of issue ${issue} to ${other.repository}#${other.number}`;
    const pulls = db.selectFrom("issues").select("id").where("id", "in", [id, otherId]).where("is_pull", "=", 1);
    if (await pulls.executeTakeFirst()) throw new UserError(`The ${what} names a pull request.`);
    if (await wouldFormCycle(db, relation, id, otherId, maxWalked)) throw new UserError(`The ${what} forms a cycle.`);
    if (!(await insertRelation(db, relation, id, otherId))) throw appearsTwice(what)();
  };
