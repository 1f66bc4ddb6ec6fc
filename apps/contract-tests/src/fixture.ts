import { readdirSync } from "node:fs";
import type { Dialect, OperationId, PermissionLevel } from "@forgeline/contract";
import type { Snapshot } from "@forgeline/server";
import { snapshotOf, World } from "@forgeline/server/test-support";

export { marker } from "./marker.ts";

/** What to send in place of the contract's examples. */
export interface Overrides {
  params?: Record<string, string | number>;
  query?: Record<string, string>;
  body?: unknown;
  /** For a success that only a certain `accept` brings, or for a client id and secret. */
  headers?: Record<string, string>;
  /** In place of the usual caller, who is ada or deploy-bot. The access and leak suites choose their own. */
  token?: string;
}

export interface FixtureContext {
  world: World;
  /** The repository of acme that the request will name: widgets, or the private vault. */
  repo: "widgets" | "vault";
  /** The kind of token that will send it. */
  kind: string;
  /** The login of the user who will send it. In story.yaml it is also a token of theirs. */
  user: string;
  /** The token's permissions, if the suite has chosen some. */
  permissions: Record<string, string> | undefined;
  /** The contract's example body. */
  example: object;
}

export interface GrowthContext {
  world: World;
  /** The path of the example request. */
  path: string;
  names: string[];
}

/** What a family can say about one operation. */
interface Notes {
  /** Prepares a request. The key may be `operation:status`, for one of several successes. */
  arrange: (context: FixtureContext) => Promise<Overrides> | Overrides;
  /** Permissions that the handler asks for beyond `x-access`, because of what the body names. */
  alsoNeeds: Record<string, PermissionLevel>;
  /** For an alias that GitHub's description lacks: the operation whose answer it shares. */
  describedAs: OperationId;
  /** Where the github dialect may differ from GitHub's description: a pattern for the complaint, and the reason. */
  differences: [complaint: RegExp, reason: string][];
  /** For a list that copying rows cannot lengthen: adds an item for each name, and returns the path that lists them. */
  grow: (order: GrowthContext) => Promise<string>;
  /** Why the answer's list cannot be made long. */
  staysShort: string;
  /** Where a query may scan a whole table: a pattern for the step of its plan, and the reason. */
  scans: [step: RegExp, reason: string][];
}

/** What a family adds to the generated suites. Most operations need nothing: their examples are sent as they are. */
export type Fixture = { [Part in keyof Notes]?: { [Key in OperationId | `${string}:${number}`]?: Notes[Part] } } & {
  /** Makes the records that the examples name, on widgets and vault alike, and plants the marker in private ones. */
  populate?(world: World): Promise<void>;
};

/** For the lists that come from the settings, and are empty by default. */
export const fullSettings = {
  runner_downloads: [
    { os: "linux", architecture: "x64", download_url: "https://downloads.example/runner.zip", filename: "runner.zip" },
  ],
};

const folder = new URL("fixtures/", import.meta.url);

// A fixture imports only types from this file: outside vitest, importing a value would deadlock on this line.
export const fixtures: Fixture[] = await Promise.all(
  readdirSync(folder)
    .sort()
    .map(async (file) => (await import(new URL(file, folder).pathname)).fixture),
);

export function fromFixtures<Part extends keyof Notes>(part: Part): Record<string, Notes[Part]> {
  return Object.assign({}, ...fixtures.map((fixture) => fixture[part]));
}

async function populate(): Promise<Snapshot> {
  const world = await World.open({ snapshot: await snapshotOf() });
  for (const fixture of fixtures) await fixture.populate?.(world);
  const snapshot = await world.forgeline.snapshot();
  await world.close();
  return snapshot;
}

let populated: Promise<Snapshot> | undefined;

/** A snapshot of story.yaml, with every family's records added. */
export function fullSnapshot(): Promise<Snapshot> {
  populated ??= populate();
  return populated;
}

const worlds = new Map<Dialect, World>();

/** A world reset to that snapshot. All callers share it, so it is valid only until the next call. */
export async function fullWorld(dialect: Dialect = "service"): Promise<World> {
  const known = worlds.get(dialect);
  if (known) return known.rewind().then(() => known);
  const world = await World.open({ dialect, snapshot: await fullSnapshot(), settings: fullSettings });
  await world.mark();
  worlds.set(dialect, world);
  return world;
}
