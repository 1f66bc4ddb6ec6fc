export { matchPage, pageRoutes } from "../api/web/router.ts";
