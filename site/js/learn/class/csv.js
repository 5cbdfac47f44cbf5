// A class's marks as a spreadsheet, with a row for each pupil.

// Text that a spreadsheet would take for a formula, a number, a date or a truth value.
const NOT_TEXT =
  /^\s*([=+\-@＝＋－＠]|[^\p{L}]*\d[^\p{L}]*$|\d+e\d+$|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[ /-]\d+$)/iu;

/** @param {string | number | undefined} value */
function field(value = "") {
  if (typeof value === "number" || !value) return value;
  return `"${(NOT_TEXT.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

/** @param {import("./roster.js").Roster} roster */
export function asCsv({ pupils, columns }) {
  const headings = ["tries", "hints", "answer opened", "mistake"];
  const rows = pupils.map(({ name, pieces }) => {
    const own = columns.map(({ key }) => pieces.get(key));
    const results = own.map(
      (it) => it && (it.mark ? (it.mark.passed ? "passed" : "failed") : "not checked"),
    );
    const details = own.flatMap((it) => [
      it?.tries,
      it?.hints,
      it?.answer ? "yes" : "",
      it?.mark?.words,
    ]);
    return [name, own.filter((it) => it?.mark?.passed).length, ...results, ...details];
  });
  const titles = columns.map(({ title }) => title);
  const more = titles.flatMap((title) => headings.map((heading) => `${title}: ${heading}`));
  const lines = [["Pupil", "Passed", ...titles, ...more], ...rows].map((row) =>
    row.map(field).join(","),
  );
  // Without the byte order mark, Excel does not read the file as UTF-8.
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
