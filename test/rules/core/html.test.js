import { expect, test } from "vitest";
import { htmlOf } from "../../../src/rules/core/html";
import { asFigure, converted } from "../../../src/rules/migration/convert";
import { ruleSets } from "../../../src/rules/rule-sets";

test.each([
  ["", ""],
  [" \n", ""],
  ["<b>a</b> &amp; <3", "<p>&lt;b&gt;a&lt;/b&gt; &amp;amp; &lt;3</p>"],
  ["a\nb\r\n\r\nc", "<p>a<br>b</p><p>c</p>"],
  ["a\n\n\nb", "<p>a</p><p><br>b</p>"],
  ["a\n\n\n\nb", "<p>a</p><p><br></p><p>b</p>"],
  [" a   b\tc ", "<p>\u00a0a\u00a0\u00a0 b\u2003c\u00a0</p>"],
])("the plain text %j becomes %j", (text, html) => expect(htmlOf(text)).toBe(html));

test("the longest note of format 1 is converted, however much escaping adds", () => {
  const { notes } = converted(asFigure(ruleSets[0]), { notes: "&".repeat(100_000) }, 1);
  expect(notes).toBe(`<p>${"&amp;".repeat(100_000)}</p>`);
});
