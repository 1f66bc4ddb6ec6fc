import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

/** Users' keys and deploy keys share one table, as a key must identify a single user or repository. */
interface SshKeysTable extends Timestamped {
  user_id: number | null;
  repo_id: number | null;
  /** Who added a deploy key. */
  added_by_id: number | null;
  /** The personal or OAuth token that added a deploy key, which is deleted with it. */
  token_id: number | null;
  key: string;
  /** SHA-256 of the key's data. */
  fingerprint: string;
  title: string;
  read_only: Flag;
  last_used: string | null;
}

/** The columns that primary keys and subkeys share. */
export interface KeyFacts {
  /** 16 hexadecimal digits in upper case. */
  key_id: string;
  public_key: string;
  can_sign: Flag;
  can_encrypt_comms: Flag;
  can_encrypt_storage: Flag;
  can_certify: Flag;
  revoked: Flag;
  expires_at: string | null;
}

/**
 * Primary keys and subkeys, indexed by `key_id`. That is unique only for each user: anyone can upload a public key,
 * and must not keep its owner from doing so.
 */
interface GpgKeysTable extends KeyFacts {
  id: Generated<number>;
  user_id: number;
  /** Set on a subkey, which has no name, addresses or armor of its own. */
  primary_key_id: number | null;
  name: string | null;
  /** A JSON array. */
  emails: string;
  /** As it was sent, so read it with `readPublicKey`. */
  raw_key: string | null;
  created_at: string;
}

/** As with GPG keys, a key is unique only for each user. */
interface SshSigningKeysTable {
  id: Generated<number>;
  user_id: number;
  key: string;
  fingerprint: string;
  title: string;
  created_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    ssh_keys: SshKeysTable;
    ssh_signing_keys: SshSigningKeysTable;
    gpg_keys: GpgKeysTable;
    /** One row, from the first commit that the server signs. The private key is in PKCS #8. */
    server_signing_keys: { id: Generated<number>; public_key: string; encrypted_private_key: Buffer };
  }
}

export type GpgKeyRow = Selectable<GpgKeysTable>;
export type SshKey = Selectable<SshKeysTable>;
export type SshSigningKey = Selectable<SshSigningKeysTable>;
