import type { Module } from "../../kernel/module.ts";

export const keysModule = {
  rest: {
    "gpg-keys": () => import("./gpg/rest.ts"),
    "signing-key": () => import("./signing/rest.ts"),
    "ssh-keys": () => import("./ssh/rest.ts"),
  },
} satisfies Module;
