import type { GitSignatureState } from "@forgeline/contract/graphql";
import { readCommit } from "../../../git/history.ts";
import { loader, type Resolvers, upper } from "../../../kernel/graphql/index.ts";
import { serverIdentity, type Verification, Verifier } from "../../keys/index.ts";
import { maxListedText, shortened } from "../commit-lists.ts";
import { loadAddressOwner, loadCommit } from "./commits.ts";
import type { ObjectSource } from "./sources.ts";

const loadVerification = loader(
  async (context, sources: ObjectSource[]) => {
    const commits = await Promise.all(
      sources.map(async (source) => ({ ...source, ...(await loadCommit(context, source)) })),
    );
    const verifier = new Verifier(context);
    await verifier.expect(commits);
    const results: (Verification & { email: string })[] = [];
    for (const commit of commits) {
      const { signed, committer, repo, sha } = commit;
      const mayBeCut = signed && signed.payload.length + signed.signature.length > maxListedText / 8;
      // A signature is checked against the whole commit.
      const verification = await verifier.verify(mayBeCut ? await readCommit(context.db, repo.id, sha) : commit);
      results.push({ ...(mayBeCut ? shortened(verification) : verification), email: committer.email });
    }
    return results;
  },
  ({ repo, sha }) => sha + repo.id,
);

function stateOf(reason: Verification["reason"]): GitSignatureState {
  if (reason === "malformed_signature") return "MALFORMED_SIG";
  return reason === "unknown_signature_type" ? "UNKNOWN_SIG_TYPE" : upper(reason);
}

function kindOf(signature: string) {
  if (signature.startsWith("-----BEGIN SSH")) return "SshSignature";
  return signature.startsWith("-----BEGIN PGP") ? "GpgSignature" : "UnknownSignature";
}

export const resolvers = {
  Commit: {
    async signature(commit, _, context) {
      const { verified, reason, signature, payload, verified_at, email } = await loadVerification(context, commit);
      if (signature === null || payload === null) return null;
      const owner = verified ? await loadAddressOwner(context, email) : null;
      return {
        __typename: kindOf(signature),
        isValid: verified,
        state: stateOf(reason),
        signature,
        payload,
        email,
        verifiedAt: verified_at,
        signer: owner,
        // A bot has no keys of its own.
        wasSignedByGitHub: verified && (owner ? owner.type === "Bot" : email === serverIdentity.email),
      };
    },
  },
} satisfies Resolvers;
