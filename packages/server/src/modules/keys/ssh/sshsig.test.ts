import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { requireProgram } from "../../../test-support/programs.ts";
import { scratchFolder } from "../../../test-support/scratch.ts";
import { parseSshKey } from "./parse.ts";
import { parseSshSignature, verifySsh } from "./sshsig.ts";

test.for(["ed25519 256", "rsa 2048", "ecdsa 256", "ecdsa 384", "ecdsa 521"])(
  "what ssh-keygen signs with %s holds for that message and namespace only",
  (kind, context) => {
    const program = requireProgram(context, "ssh-keygen");
    const run = (args, input = "") => execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe", env: {} });
    const [type, bits] = kind.split(" ");
    const file = join(scratchFolder(), "key");
    run(["-t", type, "-b", bits, "-N", "", "-f", file]);
    const armored = run(["-Y", "sign", "-n", "git", "-f", file], "text");
    const signature = parseSshSignature(armored);

    expect(signature.key).toBe(parseSshKey(readFileSync(`${file}.pub`, "utf8")).key);
    expect(verifySsh(signature, "git", Buffer.from("text"))).toBe(true);
    expect(verifySsh(signature, "git", Buffer.from("other"))).toBe(false);
    expect(verifySsh({ ...signature, namespace: "file" }, "file", Buffer.from("text"))).toBe(false);
    expect(parseSshSignature(armored.split("\n").toSpliced(2, 1).join("\n"))).toBeUndefined();
  },
);
