import { type ForgeStore, openStore, type StorePlace } from "@forgeline/server";

export async function withStore<Result>(
  place: StorePlace,
  work: (store: ForgeStore) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(place);
  return work(store).finally(() => store.close());
}
