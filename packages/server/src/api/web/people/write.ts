import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../../modules/access/index.ts";
import { writeAsCaller } from "../../http/write-as-caller.ts";
import type { PageContext } from "../context.ts";

interface Counted {
  id: string;
  createsContent: boolean;
}

/** Counts the work against the token's limits, as an operation that writes would be. */
export async function metered<Result>(
  page: PageContext,
  { id, createsContent }: Counted,
  work: () => Promise<Result>,
): Promise<Result> {
  const rateLimit = { resource: "core", free: false, createsContent } as const;
  const meter = page.services.limiter.meter(page.call, page.viewer.budget, { id, method: "post", rateLimit });
  let status = 500;
  try {
    await meter.charge();
    const result = await work();
    status = page.status;
    return result;
  } finally {
    await meter.settle(status);
  }
}

/** Runs a use case that no operation offers, and that checks access itself. */
export const writeAsUser = <Result>(
  page: PageContext,
  counted: Counted,
  work: (tx: WriteContext, viewer: Viewer) => Promise<Result>,
): Promise<Result> => metered(page, counted, () => writeAsCaller(page.call, page.viewer, work));
