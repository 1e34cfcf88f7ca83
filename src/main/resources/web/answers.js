// Compares a student's answer with the run's, as the app's Answers does.

/** @param {string} text */
function plain(text) {
  return text.normalize("NFKC").toLowerCase().replaceAll("%", "").trim();
}

/** @param {string} text */
function words(text) {
  return text
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .join(" ");
}

/**
 * In a typed answer, letter case, full-width forms, commas and a percent sign do not count.
 * @param {Question} question
 * @param {string} given
 */
export function isRight({ options, answer }, given) {
  if (options.length > 0) {
    return given === answer;
  }
  const [typed, wanted] = [plain(given), plain(answer)];
  const grouped = /^[0-9]{1,3}(,[0-9]{3})+$/.test(typed);
  return words(typed) === words(wanted) || (grouped && typed.replaceAll(",", "") === wanted);
}
