import { X509Certificate } from "node:crypto";
import { isIP } from "node:net";
import { join } from "node:path";
import { type KeyedCertificate, readKeyedCertificate } from "./keyed-certificate.ts";
import { replaceFile } from "./replace-file.ts";

const renewalMilliseconds = 30 * 86_400_000;

const isCurrent = ({ validFrom, validTo }: X509Certificate, now: number): boolean =>
  Date.parse(validFrom) <= now && now + renewalMilliseconds < Date.parse(validTo);

const covers = (certificate: X509Certificate, host: string): boolean =>
  (isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host)) !== undefined;

/** The pair at `stem`.pem and `stem`.key. One that is missing, damaged or no longer fit is replaced. */
async function keep(
  stem: string,
  isFit: (certificate: X509Certificate) => boolean,
  issue: (issuer: typeof import("./issue-certificate.ts")) => Promise<KeyedCertificate>,
): Promise<KeyedCertificate> {
  try {
    const kept = readKeyedCertificate(`${stem}.pem`, `${stem}.key`);
    if (isFit(new X509Certificate(kept.cert))) return kept;
  } catch {}
  const issued = await issue(await import("./issue-certificate.ts"));
  replaceFile(`${stem}.key`, issued.key, 0o600);
  replaceFile(`${stem}.pem`, issued.cert);
  return issued;
}

/** A chain for these hosts that ends in the folder's own CA, which outlasts it so that clients keep their trust. */
export async function localCertificate(folder: string, hosts: string[], now: number): Promise<KeyedCertificate> {
  const authority = await keep(
    join(folder, "ca"),
    (certificate) => isCurrent(certificate, now),
    (issuer) => issuer.issueAuthority(now),
  );
  const { publicKey } = new X509Certificate(authority.cert);
  const { cert, key } = await keep(
    join(folder, "server"),
    (certificate) =>
      isCurrent(certificate, now) && certificate.verify(publicKey) && hosts.every((host) => covers(certificate, host)),
    (issuer) => issuer.issueServerCertificate(authority, hosts, now),
  );
  return { cert: cert + authority.cert, key };
}
