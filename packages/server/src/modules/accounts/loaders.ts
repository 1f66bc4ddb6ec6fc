import { type GraphqlContext, rowLoader, type Typed } from "../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import type { Account } from "./accounts.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    User: Account;
    Bot: Account;
    Organization: Account;
  }
}

export const loadAccount = rowLoader(({ db }, ids) =>
  db.selectFrom("accounts").selectAll().where(isLiveAccount()).where("id", "in", ids).execute(),
);

export const asActor = (account: Account): Typed<Account["type"]> => ({ ...account, __typename: account.type });

/** For a field of the type `Actor`. A deleted account is null there. */
export async function loadActor(
  context: GraphqlContext,
  id: number | null,
): Promise<Typed<Account["type"]> | undefined> {
  const account = await loadAccount(context, id);
  return account && asActor(account);
}

/** For a field of the type `RepositoryOwner`. */
export const asOwner = (account: Account): Typed<"User" | "Organization"> => ({
  ...account,
  __typename: account.type === "Organization" ? "Organization" : "User",
});
