import type { Result, World } from "./world.ts";

/** Made at run time, so that no scanner takes this repository's files for a leak. `name` tells one from another. */
export const fakeToken = (name = "a", prefix = "npm"): string => `${prefix}_${name.padEnd(36, "7")}`;

/** `repo` is as in `/repos/acme/widgets`. */
export function switchSecurity(world: World, repo: string, status: string, ...features: string[]): Promise<unknown> {
  const security_and_analysis = Object.fromEntries(features.map((feature) => [feature, { status }]));
  return world.must(`PATCH ${repo}`, { body: { security_and_analysis } });
}

export function tryFile(world: World, repo: string, path: string, text: string, token = "ada"): Promise<Result> {
  return world.request(`PUT ${repo}/contents/${path}`, {
    token,
    body: { message: `Add ${path}`, content: btoa(text) },
  });
}

export const placeholderIn = (refusal: Result): string =>
  refusal.body.metadata.secret_scanning.bypass_placeholders[0].placeholder_id;
