export { startTestServer } from "@forgeline/server";
