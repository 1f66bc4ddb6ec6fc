import { type IncomingMessage, type RequestListener, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import type { ServerOptions } from "node:https";
import type { Duplex } from "node:stream";
import { Refusal } from "../../kernel/errors.ts";
import { jsonType } from "../../kernel/http/json.ts";
import type { Settings } from "../../platform/settings.ts";

export type SlowClients = Settings["slow_clients"];

/** The advisories' `affects` filter may name 1000 packages, which do not fit in Node's default of 16 KiB. */
const maxUrlBytes = 256 * 1024;
const maxHeaderBytes = 64 * 1024;
/** Less than this in `stall_seconds` is a stall, or else a byte now and then would hold a connection for ever. */
const leastProgressBytes = 1024;
const checkMilliseconds = 500;

const milliseconds = (seconds: number): number => Math.ceil(seconds * 1000);
const refusalHeaders = { "Content-Type": jsonType, "Access-Control-Allow-Origin": "*", Connection: "close" };
const bodyOf = ({ message, status }: Refusal): string =>
  JSON.stringify({ message, documentation_url: "/docs/", status: String(status) });

/** A raw HTTP response, for when there is no response object or a handler is using it. */
function rawResponse(refusal: Refusal): string {
  const body = bodyOf(refusal);
  const headers = Object.entries({ ...refusalHeaders, "Content-Length": body.length }).map((pair) => pair.join(": "));
  return [`HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`, ...headers, "", body].join("\r\n");
}

export function refuse(outgoing: ServerResponse, refusal: Refusal): void {
  outgoing.writeHead(refusal.status, refusalHeaders).end(bodyOf(refusal));
}

export const serverOptions = ({ headers_seconds, idle_seconds }: SlowClients): ServerOptions => ({
  // The parser counts the URL and the headers together, and stops on reaching this.
  maxHeaderSize: maxUrlBytes + maxHeaderBytes + 1,
  handshakeTimeout: milliseconds(headers_seconds),
  headersTimeout: milliseconds(headers_seconds),
  keepAliveTimeout: milliseconds(idle_seconds),
  // Node would end any upload after five minutes. `watchBody` ends only those that stall.
  requestTimeout: 0,
  connectionsCheckingInterval: checkMilliseconds,
});

function refusalOfHead({ url = "", rawHeaders }: IncomingMessage): Refusal | undefined {
  if (url.length > maxUrlBytes) return new Refusal(414, `The URL is longer than the limit of ${maxUrlBytes} bytes`);
  if (rawHeaders.reduce((size, text) => size + text.length, 0) <= maxHeaderBytes) return undefined;
  return new Refusal(431, `The headers are larger than the limit of ${maxHeaderBytes} bytes`);
}

function refusalOfError(code: string | undefined, { headers_seconds }: SlowClients): Refusal {
  if (code === "ERR_HTTP_REQUEST_TIMEOUT") {
    return new Refusal(408, `The headers did not arrive within the limit of ${headers_seconds} seconds`);
  }
  if (code !== "HPE_HEADER_OVERFLOW") return new Refusal(400, "The request is not valid HTTP");
  const limits = `${maxUrlBytes} bytes for the URL, or of ${maxHeaderBytes} bytes for the headers`;
  return new Refusal(431, `The request is over the limit of ${limits}`);
}

function watchBody(incoming: IncomingMessage, outgoing: ServerResponse, seconds: number): void {
  const { socket } = incoming;
  let bytesRead = socket.bytesRead;
  let movedAt = performance.now();
  let checkedAt = movedAt;
  const timer = setInterval(() => {
    if (incoming.complete || socket.destroyed) return clearInterval(timer);
    const isServersTurn = incoming.readableLength > 0;
    if (isServersTurn || socket.bytesRead - bytesRead >= leastProgressBytes) {
      bytesRead = socket.bytesRead;
      movedAt = performance.now();
    }
    // Measured to the previous check, as a busy server may not yet have read what came since.
    const waited = checkedAt - movedAt;
    checkedAt = performance.now();
    if (waited < milliseconds(seconds)) return;
    const message = `The request body came slower than the limit of ${leastProgressBytes} bytes in ${seconds} seconds`;
    if (!outgoing.headersSent) socket.write(rawResponse(new Refusal(408, message)));
    // At once, so that the rest cannot arrive and be carried out after the refusal.
    socket.destroy();
  }, checkMilliseconds).unref();
  incoming.once("end", () => clearInterval(timer));
}

/** Passes on the requests that are within the limits, and ends the connections that are too slow. */
export function serveWithinLimits(server: Server, slowClients: SlowClients, answer: RequestListener): void {
  const latest = new WeakMap<Duplex, ServerResponse>();
  // Node would silently drop the headers past its default count. The size limit bounds them instead.
  server.maxHeadersCount = 0;
  server.on("request", (incoming, outgoing) => {
    const { headers, socket } = incoming;
    latest.set(socket, outgoing);
    const refusal = refusalOfHead(incoming);
    if (refusal) return refuse(outgoing, refusal);
    if (headers["content-length"] || headers["transfer-encoding"]) {
      watchBody(incoming, outgoing, slowClients.stall_seconds);
    }
    outgoing.setTimeout(milliseconds(slowClients.stall_seconds), () => {
      // If nothing is waiting to be sent, it is the server that is slow, not the client.
      if (socket.writableLength > 0) socket.destroy();
    });
    answer(incoming, outgoing);
  });
  server.on("clientError", ({ code }: NodeJS.ErrnoException, socket) => {
    const refusal = refusalOfError(code, slowClients);
    if (refusal.status === 431 && socket.writableEnded) return;
    const outgoing = latest.get(socket);
    const isAnswering = outgoing?.headersSent && !outgoing.writableFinished;
    // A failed TLS handshake comes here too, and cannot be answered.
    const isAboutHttp = refusal.status === 408 || code?.startsWith("HPE_");
    if (isAboutHttp && socket.writable && !isAnswering) socket.end(rawResponse(refusal));
    // Closing on a client that is still sending would reset the connection before it has read the reason.
    if (refusal.status === 431) setTimeout(() => socket.destroy(), checkMilliseconds).unref();
    else socket.destroy();
  });
}
