import type { Schemas } from "@forgeline/contract";
import type { Selectable } from "kysely";
import { type Db, stamps, type Timestamped } from "../../domain/db.ts";
import { Invalid } from "../../domain/errors.ts";
import { type Holder, type HolderColumns, heldBy } from "../../domain/holders.ts";
import type { Org } from "../../domain/organizations.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import type { Selection, SelectionTable } from "../../domain/repositories/selection.ts";
import { type Page, type Paged, paginate } from "../../platform/paging.ts";
import type { Product, Shelf } from "./shelves.ts";

interface SecretsTable extends Timestamped, HolderColumns {
  product: Product;
  /** In upper case. */
  name: string;
  /** Set for an organization's secret. */
  visibility: Schemas["SecretVisibility"] | null;
  /** The box as it was sent, sealed for the shelf's key. */
  sealed_value: Buffer;
}

declare module "../../domain/db.ts" {
  interface Tables {
    secrets: SecretsTable;
    secret_repos: SelectionTable;
  }
}

// No read of the API needs the value, so none loads it.
const columns = ["id", "name", "visibility", "created_at", "updated_at"] as const;
export type Secret = Pick<Selectable<SecretsTable>, (typeof columns)[number]>;

const capacities: Record<Holder["column"], number> = { org_id: 1000, repo_id: 100, environment_id: 100 };

/** ASCII only, or "straße" would find STRASSE. */
const storedName = (name: string): string => name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

const onShelf = (db: Db, { holder, product }: Shelf) =>
  db.selectFrom("secrets").where(holder.column, "=", holder.id).where("product", "=", product);

export const selectionOf = ({ id }: Secret, org: Org): Selection => ({ table: "secret_repos", id, orgId: org.id });

export function findSecret(db: Db, shelf: Shelf, name: string): Promise<Secret | undefined> {
  return onShelf(db, shelf).select(columns).where("name", "=", storedName(name)).executeTakeFirst();
}

export function secretsOn(db: Db, shelf: Shelf, page: Page): Promise<Paged<Secret>> {
  return paginate(onShelf(db, shelf).select(columns).orderBy("name"), page);
}

/** The workflow secrets of the repository's organization that it may use. */
export function secretsSharedWith(db: Db, repo: Repo, page: Page): Promise<Paged<Secret>> {
  const selected = db.selectFrom("secret_repos").select("selection_id").where("repo_id", "=", repo.id);
  const query = onShelf(db, { holder: { column: "org_id", id: repo.owner_id }, product: "actions" })
    .select(columns)
    .where((eb) => eb("visibility", "in", repo.private ? ["all", "private"] : ["all"]).or("id", "in", selected))
    .orderBy("name");
  return paginate(query, page);
}

function faultInName(name: string): string | undefined {
  if (!/^[A-Z_]\w*$/.test(name)) {
    return "Secret names can only contain alphanumeric characters and underscores, and cannot start with a digit.";
  }
  if (name.startsWith("GITHUB_")) return "Secret names cannot start with GITHUB_.";
  return name.length > 255 ? "Secret names have at most 255 characters." : undefined;
}

export function assertSecretName(name: string): void {
  const message = faultInName(storedName(name));
  if (message) throw new Invalid({ field: "secret_name", code: "invalid", message }, message);
}

async function assertRoom(db: Db, shelf: Shelf): Promise<void> {
  const capacity = capacities[shelf.holder.column];
  const { count } = await onShelf(db, shelf)
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  if (count < capacity) return;
  const message = `The limit of ${capacity} secrets has been reached. Delete one first.`;
  throw new Invalid({ field: "secret_name", message }, message);
}

/** What is undefined stays as it is in an update. */
export type SecretValues = Partial<Pick<SecretsTable, "sealed_value" | "visibility">>;

export async function createSecret(
  db: Db,
  shelf: Shelf,
  name: string,
  { sealed_value, visibility }: SecretValues,
  now: string,
): Promise<Secret> {
  if (!sealed_value) {
    throw new Invalid({ field: "encrypted_value", code: "missing_field", message: "A new secret needs a value." });
  }
  await assertRoom(db, shelf);
  const identity = { ...heldBy(shelf.holder), product: shelf.product, name: storedName(name) };
  return db
    .insertInto("secrets")
    .values({ ...identity, sealed_value, visibility, ...stamps(now) })
    .returning(columns)
    .executeTakeFirstOrThrow();
}

export function updateSecret(db: Db, { id }: Secret, values: SecretValues, now: string): Promise<Secret> {
  return db
    .updateTable("secrets")
    .set({ ...values, updated_at: now })
    .where("id", "=", id)
    .returning(columns)
    .executeTakeFirstOrThrow();
}

export async function removeSecret(db: Db, { id }: Secret): Promise<void> {
  await db.deleteFrom("secrets").where("id", "=", id).execute();
}
