import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { rootCertificates } from "node:tls";
import { replaceFile } from "@forgeline/server";

/** Debian, Fedora, openSUSE, then Alpine, macOS and the BSDs. */
const systemBundles = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/ssl/cert.pem",
];

function firstReadable(files: (string | undefined)[]): string | undefined {
  for (const file of files) {
    try {
      if (file) return readFileSync(file, "utf8");
    } catch {}
  }
  return undefined;
}

/**
 * All but Node's variable replace a tool's roots, so each names a file of what the tool trusted before, and `roots`.
 * A file is named by its content, as shells that started out with different roots may share the folder.
 */
export function trustVariables(data: string, roots: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const system = firstReadable([env.SSL_CERT_FILE, ...systemBundles]) ?? rootCertificates.join("\n");
  function bundle(before: string): string {
    const text = before.includes(roots) ? before : `${before}\n${roots}`;
    const file = resolve(data, "tls", `trust-${createHash("sha256").update(text).digest("hex").slice(0, 12)}.pem`);
    replaceFile(file, text);
    return file;
  }
  return {
    SSL_CERT_FILE: bundle(system),
    GIT_SSL_CAINFO: bundle(firstReadable([env.GIT_SSL_CAINFO]) ?? system),
    CURL_CA_BUNDLE: bundle(firstReadable([env.CURL_CA_BUNDLE]) ?? system),
    REQUESTS_CA_BUNDLE: bundle(firstReadable([env.REQUESTS_CA_BUNDLE, env.CURL_CA_BUNDLE]) ?? system),
    NODE_EXTRA_CA_CERTS: bundle(firstReadable([env.NODE_EXTRA_CA_CERTS]) ?? ""),
  };
}
