declare module "spdx-expression-parse" {
  /** Throws unless the text is an expression of listed licences. */
  export default function parse(expression: string): unknown;
}
