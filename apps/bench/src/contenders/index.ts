import type { Contender } from "../contender.ts";
import { emulate } from "./emulate.ts";
import { forgeline, onPostgres } from "./forgeline.ts";
import { gitea } from "./gitea.ts";
import { floor, prism } from "./stateless.ts";

export const contenders = {
  forgeline,
  emulate,
  floor,
  prism,
  gitea,
  postgres: onPostgres(1),
  replicas: onPostgres(2),
} satisfies Record<string, Contender>;

export type ServerName = keyof typeof contenders;
export const serverNames = Object.keys(contenders) as ServerName[];
