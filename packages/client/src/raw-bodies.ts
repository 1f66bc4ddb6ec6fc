import type { paths } from "./contract.ts";

type MediaOf<Operation> = Operation extends { requestBody: { content: infer Content } } ? keyof Content : never;
type RawMediaOf<Path extends keyof paths> = Exclude<MediaOf<paths[Path]["post" | "put"]>, "application/json">;
type RawTypes = { [Path in keyof paths as [RawMediaOf<Path>] extends [never] ? never : Path]: RawMediaOf<Path> };

/** The value cannot tell, as some JSON bodies are strings too. The type keeps this list the same as the contract's. */
const rawTypes: Record<string, string> = {
  "/ext/runner/jobs/{job_id}/cache": "application/octet-stream",
  "/ext/runner/jobs/{job_id}/artifacts/{artifact_name}": "application/zip",
  "/repos/{owner}/{repo}/releases/{release_id}/assets": "application/octet-stream",
  "/ext/runner/jobs/{job_id}/logs": "text/plain",
  "/markdown/raw": "text/plain",
} satisfies RawTypes;

/** The default media type of a body that is sent as it is. Undefined for JSON. */
export function rawTypeOf(path: string, body: unknown): string | undefined {
  if (body instanceof Blob) return body.type || rawTypes[path];
  return typeof body === "string" || ArrayBuffer.isView(body) ? rawTypes[path] : undefined;
}
