import { bodySchemaOf, type Route } from "@forgeline/contract";
import * as z from "zod";
import { isWellFormedRef } from "../../git/ref-names.ts";
import { flag } from "../../kernel/db.ts";

export const text = z
  .string()
  .refine((value) => !/[\0\p{Cs}]/u.test(value), "Text cannot hold a NUL character or broken Unicode.");
export const time = z.iso.datetime({ precision: 0 });
export const times = { created_at: time, updated_at: time };

/** Whether the contract takes the value as the body of this operation. */
export const accepts = (route: Route, value: unknown): boolean =>
  bodySchemaOf(route)?.safeParse(value).success ?? false;

export const bodyOf = <Body>(route: Route, what: string): z.ZodType<Body> =>
  z.custom<Body>((value) => accepts(route, value), `This is not ${what} that the API takes.`);

export const optionalText = text.nullable();
export const optionalTime = time.nullable().default(null);
/** Null for a deleted account. */
export const login = text.nullable().default(null);
export const sha = z.string().regex(/^[0-9a-f]{40}$/, "This is not the id of a git object.");
export const count = z.int32().nonnegative();
/** Also a record's `key`, by which other records of the archive name it. Keys count from 1 in each list. */
export const positive = z.int32().positive();
/** A boolean in the archive, and a column once it is read. */
export const flagged = z.boolean().default(false).transform(flag);
export const refName = text.refine((name) => name !== "" && isWellFormedRef(`refs/${name}`), "No ref has such a name.");

/** What every kind of comment has. */
export const commentText = { author: login, body: text, edited_at: optionalTime, editor: login, ...times };

export const reactions = z
  .array(
    z.object({
      user: login,
      content: z.enum(["+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"]),
      created_at: time,
    }),
  )
  .default([]);

export type Reactions = z.infer<typeof reactions>;
/** A record as the export writes it, with no key left out. */
export type Written<Schema> = Required<z.input<Schema>>;
