import type { Signatures } from "@forgeline/contract";
import { boundedJson } from "../../../kernel/bounded-json.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";

export async function sendRepoEvent(
  tx: WriteContext,
  repo: Repo,
  { event_type, client_payload }: Signatures["dispatchRepoEvent"]["body"],
): Promise<void> {
  const payload = boundedJson(client_payload ?? null, "client_payload");
  await tx.emit({ type: "repo.dispatched", repo, eventType: event_type, payload });
}
