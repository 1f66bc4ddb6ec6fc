import type { PageRoute } from "../route.ts";

export const routes: PageRoute[] = [];
