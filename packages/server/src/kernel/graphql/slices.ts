import { Connection, type Position, type Window } from "./connection.ts";

/** A long list whose items keep their indexes, such as the history of one commit. */
export interface Slices<Node> {
  count(): Promise<number>;
  /** As `Array.slice`. */
  slice(start: number, end: number): Promise<Node[]>;
}

/** A cursor is `scope`, and then an item's index. */
export function sliceConnection<Node>(window: Window, list: Slices<Node>, scope: Position = []): Connection<Node> {
  const { size, backward, after, before } = window;
  async function read() {
    const low = Math.max(0, Number(after?.at(-1) ?? -1) + 1);
    const high = Math.min(Number(before?.at(-1) ?? Infinity), backward ? await list.count() : low + size + 1);
    const start = backward ? Math.max(low, high - size - 1) : low;
    const nodes = start < high ? await list.slice(start, high) : [];
    const page = nodes.map((node, index) => ({ node, position: [...scope, start + index] }));
    return backward ? page.reverse() : page;
  }
  return new Connection(window, read, () => list.count());
}
