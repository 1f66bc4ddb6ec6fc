/** `fetch`, or a layer around it. */
export type Transport = (request: Request) => Promise<Response>;

export const isRead = ({ method }: Request): boolean => method === "GET" || method === "HEAD";

/** A body can be sent only once. The signal is passed on by hand, since Node may collect a clone's and lose an abort. */
export const copyOf = (request: Request, changes?: RequestInit): Request =>
  new Request(request.clone(), { signal: request.signal, ...changes });

/** Frees the connection of an answer that nobody will read. Not awaited: that would wait for the body's clones too. */
export function discard(response: Response): void {
  response.body?.cancel().catch(() => {});
}

export function numberIn(headers: Headers, name: string): number | undefined {
  const text = headers.get(name) ?? "";
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
}
