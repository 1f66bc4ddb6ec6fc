import { type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { featureBits } from "../../repos/index.ts";
import { setSecurityUpdates } from "../configurations/alerts.ts";
import { loadGraph } from "./graph.ts";
import { submitSnapshot } from "./snapshots.ts";
import { assertGraphOn } from "./switches.ts";

export * from "./alerts.rest.ts";

export const createDependencySnapshot: Handler<"createDependencySnapshot"> = handlerWith(
  { heavy: true, prepare: async ({ body }) => (await import("./manifests.ts")).readManifests(body.manifests) },
  async ({ tx, repo, body: { detector, job, ref, scanned }, prepared: manifests }) => {
    const snapshot = { detector: detector.name, correlator: job.correlator, ref, scanned, manifests };
    return { status: 201, body: { ...(await submitSnapshot(tx, repo, snapshot)), created_at: tx.now } };
  },
);

export const exportSbom: Handler<"exportSbom"> = handlerWith({ heavy: true }, async ({ db, repo, view, now }) => {
  assertGraphOn(repo);
  const { describeInSpdx } = await import("./sbom.ts");
  return { status: 200, body: { sbom: await describeInSpdx(repo, await loadGraph(db, repo.id), view.web, now) } };
});

export const getAutomatedSecurityFixes: Handler<"getAutomatedSecurityFixes"> = ({ repo }) => {
  const enabled = (repo.security_features & featureBits.dependency_bot_security_updates) !== 0;
  return { status: 200, body: { enabled, paused: enabled } };
};

export const enableAutomatedSecurityFixes: Handler<"enableAutomatedSecurityFixes"> = async ({ tx, repo }) => {
  await setSecurityUpdates(tx, repo, "enabled");
  return { status: 204 };
};

export const disableAutomatedSecurityFixes: Handler<"disableAutomatedSecurityFixes"> = async ({ tx, repo }) => {
  await setSecurityUpdates(tx, repo, "disabled");
  return { status: 204 };
};
