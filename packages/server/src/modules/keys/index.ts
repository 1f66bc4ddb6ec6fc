// SSH keys, deploy keys, SSH signing keys and GPG keys, the server's own signing key, and the verification of signed commits.
// An SSH key belongs to one user or one repository, and its fingerprint is unique on the whole server.
// A GPG key is stored as a primary key and its subkeys, with only what its own valid signatures state.
// Parsing a key is slow, so it is done before the transaction opens. OpenPGP.js is loaded on first use.

export { unsigned, type Verification, Verifier } from "./gpg/verification.ts";
export { keysModule } from "./module.ts";
export { type CommitSigner, serverIdentity, serverSigner } from "./signing/server-key.ts";
export { addUserKey, detachDeployKeys, markSshKeyUsed, removeSshKeys } from "./ssh/keys.ts";
export { parseSshKey } from "./ssh/parse.ts";
export { presentSshKey } from "./ssh/presenters.ts";
export type { SshKey } from "./tables.ts";
