import { type InputDocument, textDocument } from "@forgeline/server";
import demoSeed from "../../../examples/demo.yaml";

export { fileDocument } from "@forgeline/server";
export const demoDocument = (): InputDocument => textDocument("the demo seed", demoSeed);
