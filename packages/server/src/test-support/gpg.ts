import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, type TestContext } from "vitest";
import { timestamp } from "../platform/clock.ts";
import { requireProgram } from "./programs.ts";

/** A primary key or a subkey, as `gpg --with-colons` reports it. */
export interface ListedKey {
  key_id: string;
  can_sign: boolean;
  can_encrypt: boolean;
  can_certify: boolean;
  expires_at: string | null;
  revoked: boolean;
}

/** The real gpg, offline, with an empty keyring that is removed when the test ends. */
export class Gpg {
  readonly #program: string;
  readonly #home: string;

  constructor(context: Pick<TestContext, "skip">) {
    this.#program = requireProgram(context, "gpg");
    const gpgconf = requireProgram(context, "gpgconf");
    // Not the system's temporary folder, whose path can be too long for the agent's socket.
    this.#home = mkdtempSync("/tmp/gpg-");
    writeFileSync(join(this.#home, "gpg.conf"), "batch\nno-tty\ndisable-dirmngr\npinentry-mode loopback\n");
    onTestFinished(() => {
      execFileSync(gpgconf, ["--homedir", this.#home, "--kill", "gpg-agent"]);
      rmSync(this.#home, { recursive: true, force: true, maxRetries: 3 });
    });
  }

  run(args: string[], input = ""): string {
    const env = { ...process.env, GNUPGHOME: this.#home };
    return execFileSync(this.#program, ["--passphrase", "", ...args], { env, input, encoding: "utf8", stdio: "pipe" });
  }

  /** Returns the fingerprint, by which the other methods name the key. */
  generate(userId: string, { algorithm = "ed25519", usage = "sign", expires = "never" } = {}): string {
    const status = this.run(["--status-fd", "1", "--quick-generate-key", userId, algorithm, usage, expires]);
    const fingerprint = /KEY_CREATED \w (\w+)/.exec(status)?.[1];
    if (!fingerprint) throw new Error(`gpg made no key: ${status}`);
    return fingerprint;
  }

  addSubkey(fingerprint: string, algorithm: string, usage: string, expires = "never"): void {
    this.run(["--quick-add-key", fingerprint, algorithm, usage, expires]);
  }

  /** Imports the revocation certificate that gpg wrote along with the key. */
  revoke(fingerprint: string): void {
    const certificate = readFileSync(join(this.#home, "openpgp-revocs.d", `${fingerprint}.rev`), "utf8");
    this.run(["--import"], certificate.replace(":-----BEGIN", "-----BEGIN"));
  }

  /** Subkeys are counted from 1. */
  revokeSubkey(fingerprint: string, position: number): void {
    this.run(["--command-fd", "0", "--edit-key", fingerprint], `key ${position}\nrevkey\ny\n0\n\ny\nsave\n`);
  }

  export(...fingerprints: string[]): string {
    return this.run(["--armor", "--export", ...fingerprints]);
  }

  /** The primary key, then its subkeys. */
  list(fingerprint: string): ListedKey[] {
    return this.run(["--with-colons", "--list-keys", fingerprint])
      .split("\n")
      .filter((line) => /^(pub|sub):/.test(line))
      .map((line) => {
        const { 1: validity, 4: key_id = "", 6: expires, 11: capabilities = "" } = line.split(":");
        return {
          key_id,
          can_sign: capabilities.includes("s"),
          can_encrypt: capabilities.includes("e"),
          can_certify: capabilities.includes("c"),
          expires_at: expires ? timestamp(Number(expires) * 1000) : null,
          revoked: validity === "r",
        };
      });
  }
}
