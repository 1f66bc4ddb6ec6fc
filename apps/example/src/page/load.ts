import { createClient, type Schemas } from "@forgeline/client";

export interface Settings {
  baseUrl: string;
  token: string;
  repository: string;
}

export interface Overview {
  repo: Schemas["FullRepository"];
  /** The first page of each list, or the reason that it is missing. */
  stargazers: Schemas["SimpleUser"][] | Error;
  /** Undefined while the repository has no commit. */
  status: Schemas["CombinedStatus"] | Error | undefined;
}

interface Result<Data> {
  data?: Data;
  error?: { message?: string };
  response: Response;
}

function dataOrError<Data>({ data, error, response }: Result<Data>): Data | Error {
  return data ?? new Error(`${response.status} ${error?.message ?? response.statusText}`);
}

export async function loadOverview({ baseUrl, token, repository }: Settings, signal: AbortSignal): Promise<Overview> {
  const [, owner, name] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
  if (!owner || !name) throw new Error("Write the repository as owner/name.");
  const client = createClient({ baseUrl, token: token || undefined });
  const path = { owner, repo: name };
  // Without `no-cache` the browser would show the same answers for a minute. With it, it revalidates their ETags.
  const options = { signal, cache: "no-cache" } as const;

  const repo = dataOrError(await client.GET("/repos/{owner}/{repo}", { params: { path }, ...options }));
  if (repo instanceof Error) throw repo;

  const commit = { ...path, ref: repo.default_branch };
  const [stargazers, status] = await Promise.all([
    client.GET("/repos/{owner}/{repo}/stargazers", { params: { path }, ...options }),
    repo.pushed_at === null
      ? undefined
      : client.GET("/repos/{owner}/{repo}/commits/{ref}/status", { params: { path: commit }, ...options }),
  ]);
  return { repo, stargazers: dataOrError(stargazers), status: status && dataOrError(status) };
}
