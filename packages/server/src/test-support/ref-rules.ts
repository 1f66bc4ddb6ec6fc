import { type Result, startWorld, type World, type WorldOptions } from "./world.ts";

export const widgets = "/repos/acme/widgets";

/** The four fields that a protection must have, all off. */
export const nothingRequired = {
  required_status_checks: null,
  enforce_admins: null,
  required_pull_request_reviews: null,
  restrictions: null,
};

export const everywhere = { ref_name: { include: ["~ALL"] }, repository_name: { include: ["~ALL"] } };

/** Rules and pushes on acme/widgets. bo pushes, who may write and no more, unless another token is given. */
export class Pushes {
  readonly world: World;
  #made = 0;

  private constructor(world: World) {
    this.world = world;
  }

  static async start(options?: WorldOptions): Promise<Pushes> {
    return new Pushes(await startWorld(options));
  }

  protect(settings: object = {}, branch = "main"): Promise<Result["body"]> {
    return this.world.must(`PUT ${widgets}/branches/${branch}/protection`, {
      body: { ...nothingRequired, ...settings },
    });
  }

  ruleset(rules: object[], fields: object = {}): Promise<Result["body"]> {
    const body = { name: `Rules ${++this.#made}`, enforcement: "active", conditions: everywhere, rules, ...fields };
    return this.world.must("POST /orgs/acme/rulesets", { body });
  }

  async head(branch = "main"): Promise<string> {
    return (await this.world.must(`GET ${widgets}/git/ref/heads/${branch}`)).object.sha;
  }

  /** A commit on top of main that no ref points at yet. */
  async commit(fields: object = {}): Promise<string> {
    const { sha, commit } = await this.world.must(`GET ${widgets}/commits/main`);
    const body = { message: `Change ${++this.#made}`, tree: commit.tree.sha, parents: [sha], ...fields };
    return (await this.world.must(`POST ${widgets}/git/commits`, { body })).sha;
  }

  async move(token = "bo", sha?: string, ref = "heads/main"): Promise<Result> {
    const body = { sha: sha ?? (await this.commit()), force: true };
    return this.world.request(`PATCH ${widgets}/git/refs/${ref}`, { token, body });
  }

  async create(ref: string, token = "bo", sha?: string): Promise<Result> {
    const body = { ref: `refs/${ref}`, sha: sha ?? (await this.head()) };
    return this.world.request(`POST ${widgets}/git/refs`, { token, body });
  }

  remove(ref: string, token = "bo"): Promise<Result> {
    return this.world.request(`DELETE ${widgets}/git/refs/${ref}`, { token });
  }

  addFile(path: string, content = "text"): Promise<Result> {
    const body = { message: "Add a file", content: btoa(content) };
    return this.world.request(`PUT ${widgets}/contents/${path}`, { token: "bo", body });
  }

  botToken(): Promise<string> {
    return this.world.issue({ kind: "installation", app: "deploy-bot", account: "acme" });
  }
}

/** "ok", or the reasons of a refusal. */
export async function outcome(push: Promise<Result>): Promise<string> {
  const { status, body } = await push;
  if (status < 400) return "ok";
  return body.errors?.map(({ message }: { message: string }) => message).join(" ") || body.message;
}
