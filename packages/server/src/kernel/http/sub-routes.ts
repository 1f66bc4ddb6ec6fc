import { NotFound } from "../errors.ts";

/** A path that no operation serves, but that matched a route whose last parameter may contain slashes. */
export class UnknownRoute extends NotFound {}

/** As in `protection/required_status_checks/contexts`, with one to spare. */
const maxSegments = 4;

/**
 * Call it when such a parameter names nothing. If a prefix of it does, as `main` in `main/nothing`, the rest is a
 * route that is not implemented: git allows no ref `main/…` beside `main`.
 */
export async function assertNoSubRoute(value: string, find: (name: string) => Promise<unknown>): Promise<void> {
  const segments = value.split("/");
  for (let cut = 1; cut <= maxSegments && cut < segments.length; cut++) {
    if (await find(segments.slice(0, -cut).join("/"))) throw new UnknownRoute();
  }
}
