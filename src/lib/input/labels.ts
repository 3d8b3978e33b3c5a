// What numbers a line of a worksheet, and is no part of its position.

const COUNT = String.raw`(?:\d+[a-z]?|[a-z]|[ivx]+)`;

const LABEL = new RegExp(
  `^(?:${[
    // Any symbol before a space is a bullet. A dash that touches a number is a minus sign.
    String.raw`[^\p{L}\p{N}\s\p{Ps}"|,;]+(?=\s)|[*•·>\p{So}\p{Co}]`,
    // Position 1:   Q1.   No. 3)   #2   Game 1 - 3, 4   But not Nim 3 - 4 - 5.
    String.raw`(?:\p{L}+\.? ?#?|#)\d+[a-z]?(?:[.:](?![\d.])|\)| -(?= (?!\d+ - ))|$|(?=\t))|[a-z#]\d+[a-z]?(?=\s)`,
    // 1)   1a)   ii)   (b)
    String.raw`${COUNT}\)|\((?:\d+[a-z]|[a-z]|[ivx]+)\)`,
    // (1) is a position of its own, unless a bare number or a list follows it.
    String.raw`\(\d+\)(?=\s*[^\s,;].*(?<!\(\d*)\d|\s*\d)`,
    // 1.   a:   But 1.5 is a decimal, and 3. 4. 5 is a list.
    String.raw`\d+[.:](?![\d.])(?!\s*\d+[.:]\s+\d)|(?:\d+[a-z]|[a-z]|[ivx]+)[.:]`,
  ].join('|')})\\s*`,
  'iu',
);

export function withoutLabels(text: string): string {
  const rest = text.trim().replace(LABEL, '');
  return rest === text ? text : withoutLabels(rest);
}

/** Where a label begins in the middle of a line: a) 3, 4 b) 1, 2. A word does so only before a list. */
const LATER_LABEL =
  /(?<=[\d\p{Pe}][\s,.]*\s)(?<!\p{Ps}\P{Pe}*)(?=(?:\(?(?:\d+[a-z]|[a-z]|[ivx]+)[.)]|\d+\)|\(\d+\)|\d+\.(?= )|\p{L}+ ?\d+[.:)](?=\W*\d+\W+\d))\s*\p{Ps}?\d)/iu;

/** A line that has a label may have more, each with a position of its own. */
export function splitAtLabels(text: string): string[] {
  const rest = withoutLabels(text);
  return rest === text.trim() ? [rest] : rest.split(LATER_LABEL).map(withoutLabels);
}
