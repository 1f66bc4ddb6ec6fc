/ext/signing-key:
  get:
    operationId: getSigningKey
    summary: Get the key that the server signs commits with
    description: >
      The server signs the merge and squash commits that it makes, as their committer. They count as verified, also for
      `required_signatures`. It signs nothing else. The key is the same on every replica, and after a restore or a reset.
    tags: [Meta]
    x-source: extension
    x-access: { tokens: any, role: none, public: true }
    responses:
      "200":
        description: The public key.
        content:
          application/json:
            schema:
              type: object
              required: [key, name, email, allowed_signers]
              properties:
                key: { type: string, description: "An Ed25519 key, in OpenSSH's form." }
                name: { type: string, description: The committer's name. }
                email: { type: string, description: The committer's address. }
                allowed_signers: { type: string, description: A line for git's `gpg.ssh.allowedSignersFile`. }
            example:
              key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIM8NKpwjk0Hx+k7y9PiEfpbcuRwJqFNp+/xWR84kEkzb
              name: Forgeline
              email: noreply@forgeline.invalid
              allowed_signers: noreply@forgeline.invalid ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIM8NKpwjk0Hx+k7y9PiEfpbcuRwJqFNp+/xWR84kEkzb
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }
