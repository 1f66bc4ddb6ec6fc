import * as z from "zod";
import { section } from "../../platform/input/input-document.ts";
import { appSchema, oauthAppSchema } from "./apps.ts";
import { activitySchema, seatsSchema } from "./assistant.ts";
import { budgetSchema, usageSchema } from "./billing.ts";
import { enterpriseSchema } from "./enterprises.ts";
import { listOf } from "./fields.ts";
import { gistSchema } from "./gists.ts";
import { organizationSchema } from "./organizations.ts";
import { repositorySchema } from "./repositories.ts";
import { tokenSchema } from "./tokens.ts";
import { userSchema } from "./users.ts";

// These keys are part of the product's interface. Each is described in docs/seed.md.

export const seedSchema = section({
  users: listOf(userSchema),
  enterprises: listOf(enterpriseSchema),
  organizations: listOf(organizationSchema),
  repositories: listOf(repositorySchema),
  gists: listOf(gistSchema),
  apps: listOf(appSchema),
  oauth_apps: listOf(oauthAppSchema),
  tokens: listOf(tokenSchema),
  assistant_seats: listOf(seatsSchema),
  assistant_activity: listOf(activitySchema),
  usage: listOf(usageSchema),
  budgets: listOf(budgetSchema),
  /** OSV records, which are checked by the code that imports them. */
  advisories: listOf(z.unknown()),
});

export type Seed = z.infer<typeof seedSchema>;
