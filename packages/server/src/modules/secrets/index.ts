// Secrets and variables of organizations, repositories and environments.
// A secret is stored as the sealed box that the client sent. Each scope (a holder and a product) has its own key pair,
// whose private key is encrypted under the master key. Only `secret/opening.ts` returns a secret's value.
// For a job, an environment's value overrides the repository's, which overrides the organization's.

export { secretsModule } from "./module.ts";
export { openSecret, secretsFor, secretsOfEnvironment } from "./secret/opening.ts";
export type { Product } from "./tables.ts";
export { createVariable, variablesFor } from "./variable/variables.ts";
