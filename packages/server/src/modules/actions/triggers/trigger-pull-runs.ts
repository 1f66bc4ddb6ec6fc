import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { PullSource } from "./pulls.ts";

/** As `triggerRuns`, for a webhook event of a pull request or its reviews. It loads the rest on first use. */
export async function triggerPullRuns(tx: WriteContext, services: Services, source: PullSource): Promise<void> {
  await (await import("./pulls.ts")).startPullRuns(tx, services, source);
}
