import { get, type PageRoute, post } from "../route.ts";
import { searchPage } from "./search.tsx";
import { signIn, signInPage, signOut } from "./sign-in.tsx";
import { startPage } from "./start.tsx";

export const routes: PageRoute[] = [
  get("/", startPage),
  get("/search", searchPage),
  get("/login", signInPage),
  post("/login", signIn, { show: signInPage, anonymous: true }),
  post("/logout", signOut, { anonymous: true }),
];
