import { once } from "../../platform/shared-calls.ts";
import { Refusal } from "../errors.ts";

export const maxPageSize = 100;

export interface PageArguments {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

/** An item's values in the order of its list. A cursor holds one, so it stays right when the list changes. */
export type Position = (string | number)[];
export type PositionKind = "text" | "number";

export interface Window {
  size: number;
  /** The page is taken from the end. */
  backward: boolean;
  after: Position | undefined;
  before: Position | undefined;
}

export interface Placed<Node> {
  node: Node;
  position: Position;
}

const toCursor = (position: Position): string => Buffer.from(`cursor:${JSON.stringify(position)}`).toString("base64");

const isOfKind = (value: unknown, kind: PositionKind | undefined): boolean =>
  kind === "text" ? typeof value === "string" && !value.includes("\0") : Number.isSafeInteger(value);

function readCursor(args: PageArguments, name: "after" | "before", kinds: PositionKind[]): Position | undefined {
  const cursor = args[name];
  if (!cursor) return undefined;
  try {
    const values: Position = JSON.parse(Buffer.from(cursor, "base64").toString().replace("cursor:", ""));
    if (values.length === kinds.length && values.every((value, at) => isOfKind(value, kinds[at]))) return values;
  } catch {
    // Refused below.
  }
  throw new Refusal(422, `"${name}" is not a cursor of this list.`);
}

export function windowOf(args: PageArguments, kinds: PositionKind[]): Window {
  const { first = null, last = null } = args;
  if (first !== null && last !== null) throw new Refusal(422, 'Pass "first" or "last", not both.');
  const size = first ?? last ?? maxPageSize;
  if (size < 0 || size > maxPageSize)
    throw new Refusal(422, `"${last === null ? "first" : "last"}" must be from 0 to ${maxPageSize}.`);
  const [after, before] = [readCursor(args, "after", kinds), readCursor(args, "before", kinds)];
  return { size, backward: last !== null, after, before };
}

/** The source of any connection. It reads its page and its count only if a query asks for them. */
export class Connection<Node> {
  readonly #window: Window;
  readonly #read: () => Promise<Placed<Node>[]>;
  readonly totalCount: () => Promise<number>;

  /** `read` gives the items from the end that the page is taken from, and one more if there is one. */
  constructor(window: Window, read: () => Promise<Placed<Node>[]>, count: () => Promise<number>) {
    this.#window = window;
    this.#read = once(read);
    this.totalCount = once(count);
  }

  /** The same page with other nodes, such as rows with their repository. */
  map<Other>(convert: (node: Node) => Other | Promise<Other>): Connection<Other> {
    const place = async ({ node, position }: Placed<Node>) => ({ node: await convert(node), position });
    return new Connection(this.#window, async () => Promise.all((await this.#read()).map(place)), this.totalCount);
  }

  async nodes(): Promise<Node[]> {
    return (await this.#page()).map(({ node }) => node);
  }

  async edges(): Promise<{ cursor: string; node: Node }[]> {
    return (await this.#page()).map(({ node, position }) => ({ node, cursor: toCursor(position) }));
  }

  async pageInfo(): Promise<{
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor?: string;
    endCursor?: string;
  }> {
    const { size, backward, after, before } = this.#window;
    const hasMore = (await this.#read()).length > size;
    const page = await this.#page();
    const [start, end] = [page[0], page.at(-1)];
    return {
      hasNextPage: before !== undefined || (hasMore && !backward),
      hasPreviousPage: after !== undefined || (hasMore && backward),
      startCursor: start && toCursor(start.position),
      endCursor: end && toCursor(end.position),
    };
  }

  async #page(): Promise<Placed<Node>[]> {
    const page = (await this.#read()).slice(0, this.#window.size);
    return this.#window.backward ? page.reverse() : page;
  }
}

/**
 * A page of a short list that is in memory. If the list can change, give `keyOf`: a number or a text that rises along
 * it, such as an id. Otherwise a cursor is an item's index.
 */
export function listConnection<Node>(
  args: PageArguments,
  list: readonly Node[],
  keyOf: (node: Node, index: number) => number | string = (_, index) => index,
): Connection<Node> {
  const items = list.map((node, index) => ({ node, key: keyOf(node, index) }));
  const cursorless = items.length === 0 ? { first: args.first, last: args.last } : args;
  const window = windowOf(cursorless, [typeof items[0]?.key === "string" ? "text" : "number"]);
  const [after, before] = [window.after?.[0], window.before?.[0]];
  const between = items.filter(
    ({ key }) => (after === undefined || key > after) && (before === undefined || key < before),
  );
  const page = (window.backward ? between.reverse() : between).slice(0, window.size + 1);
  return new Connection(
    window,
    async () => page.map(({ node, key }) => ({ node, position: [key] })),
    async () => list.length,
  );
}
