import { vi } from "vitest";
import type { World } from "./world.ts";

/** The number of statements that `work` sends to the store, on both connections. A cached answer sends none. */
export async function countQueries(world: World, work: () => Promise<unknown>): Promise<number> {
  const connections = [world.forgeline.services.store.read, await world.write(async (db) => db)];
  const spies = connections.map((db) => vi.spyOn(db.getExecutor(), "executeQuery"));
  try {
    await work();
    return spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
