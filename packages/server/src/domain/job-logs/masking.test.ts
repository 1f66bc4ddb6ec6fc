import { expect, test } from "vitest";
import { mask, masksFor, maskUnfinished } from "./masking.ts";

test.each([
  ["values that overlap", ["abcd", "cdef"], "x abcdef y", "x *** y"],
  ["a value inside another", ["horse", "a-horse-b"], "a-horse-b horse", "*** ***"],
  ["pattern characters", ["a.*b"], "axb a.*b", "axb ***"],
  ["encodings", ['p"w d'], 'p%22w%20d p\\"w d cCJ3IGQ=', "*** *** ***"],
  ["blank values", ["", " \n"], "a b\n", "a b\n"],
])("masking copes with %s", (_, values, text, masked) => {
  expect(mask(text, masksFor(values))).toBe(masked);
});

test.each([
  ["ends in hunt", "ends in ***"],
  ["hunt goes on", "hunt goes on"],
  ["token ghs_abc", "token ***"],
  ["::add-mask::fresh", "::add-mask::***"],
])("the unfinished line %j shows no start of a value", (line, masked) => {
  expect(maskUnfinished(line, ["hunter2"])).toBe(masked);
});
