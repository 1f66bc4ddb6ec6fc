import type { Result, World } from "./world.ts";

/** Calls the job's services as the standard actions do. */
export class StepClient {
  readonly env: Record<string, string>;
  readonly #world: World;

  constructor(world: World, job: { service_env: Record<string, string> }) {
    this.#world = world;
    this.env = job.service_env;
  }

  call(method: string, body: unknown = {}): Promise<Result> {
    const service = method.includes("Artifact") ? "ArtifactService" : "CacheService";
    const url = `${this.env.ACTIONS_RESULTS_URL}twirp/github.actions.results.api.v1.${service}/${method}`;
    return this.#world.request(`POST ${url}`, { token: this.env.ACTIONS_RUNTIME_TOKEN, body });
  }

  /** The URL that a new upload goes to. */
  async begin(method: "CreateArtifact" | "CreateCacheEntry", body: object): Promise<string> {
    const answer = await this.call(method, body);
    if (!answer.body.ok) throw new Error(`${method} answered ${answer.status}: ${answer.text}`);
    return answer.body.signed_upload_url;
  }

  putBlock(url: string, name: string, body: string | Buffer): Promise<Result> {
    return this.#world.request(`PUT ${url}&comp=block&blockid=${encodeURIComponent(btoa(name))}`, { body });
  }

  putList(url: string, names: string[]): Promise<Result> {
    const body = `<BlockList>${names.map((name) => `<Latest>${btoa(name)}</Latest>`).join("")}</BlockList>`;
    return this.#world.request(`PUT ${url}&comp=blocklist`, { body });
  }

  async uploadArtifact(name: string, body: Buffer, more: object = {}): Promise<Result> {
    await this.#world.request(`PUT ${await this.begin("CreateArtifact", { name, ...more })}`, { body });
    return this.call("FinalizeArtifact", { name, size: String(body.length) });
  }

  async saveCache(key: string, body: string = key): Promise<Result> {
    await this.#world.request(`PUT ${await this.begin("CreateCacheEntry", { key, version: "1" })}`, { body });
    return this.call("FinalizeCacheEntryUpload", { key, version: "1", size_bytes: String(body.length) });
  }

  /** The key of the best match. */
  async findCache(key: string): Promise<string | undefined> {
    return (await this.call("GetCacheEntryDownloadURL", { key, version: "1" })).body.matched_key;
  }

  idToken(query = ""): Promise<Result> {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = this.env;
    return this.#world.request(`GET ${url}${query}`, { token });
  }
}
