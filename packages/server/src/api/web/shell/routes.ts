import { get, type PageRoute, post } from "../route.ts";
import { signIn, signInPage, signOut } from "./sign-in.tsx";
import { startPage } from "./start.tsx";

export const routes: PageRoute[] = [
  get("/", startPage),
  get("/login", signInPage),
  post("/login", signIn, { show: signInPage, anonymous: true }),
  post("/logout", signOut, { anonymous: true }),
];
