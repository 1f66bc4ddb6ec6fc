// A user's project, which has installed only the tarball of @forgeline/client.
import { type Client, createClient, unwrap } from "@forgeline/client";
import { seal } from "@forgeline/client/seal";

export async function listRepositories(baseUrl: string, token: string): Promise<string[]> {
  const client = createClient({ baseUrl, token });
  const names: string[] = [];
  for await (const repo of client.paginate("/user/repos")) names.push(repo.full_name);
  await storeSecret(client);
  return names;
}

async function storeSecret(client: Client): Promise<void> {
  const path = { owner: "ada", repo: "repo-000", secret_name: "DEPLOY_KEY" };
  const key = await unwrap(client.GET("/repos/{owner}/{repo}/actions/secrets/public-key", { params: { path } }));
  const body = await seal(key, "hunter2");
  await unwrap(client.PUT("/repos/{owner}/{repo}/actions/secrets/{secret_name}", { params: { path }, body }));
}

/** Never called. The project compiles only if each of these is an error. */
export async function mistakes(client: Client): Promise<void> {
  // @ts-expect-error: a wrong path
  await client.GET("/user/repositories");
  // @ts-expect-error: a wrong field in a request
  await client.POST("/user/repos", { body: { name: "sprockets", privat: true } });
  // @ts-expect-error: a wrong field in an item
  for await (const repo of client.paginate("/user/repos")) console.log(repo.fullname);
}
