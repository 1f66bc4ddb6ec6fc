import type { Schemas } from "@forgeline/contract";
import type { Account } from "../../domain/accounts.ts";
import type { Email } from "../../domain/emails.ts";
import { isPublic } from "./store.ts";

export function presentEmail(email: Email, user: Account): Schemas["Email"] {
  const hidden = email.is_primary ? "private" : null;
  return {
    email: email.email,
    primary: email.is_primary === 1,
    verified: email.verified === 1,
    visibility: isPublic(email, user) ? "public" : hidden,
  };
}
