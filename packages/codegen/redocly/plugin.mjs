// Plain JavaScript, because Redocly loads plugins itself.
import { composeExamples } from "./compose-examples.mjs";
import { rules } from "./rules.mjs";

export default function plugin() {
  return {
    id: "forgeline",
    preprocessors: { oas3: { "compose-examples": composeExamples } },
    rules: { oas3: rules },
  };
}
