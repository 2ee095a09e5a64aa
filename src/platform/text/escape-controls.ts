/** What can move a terminal's cursor, forge a line of output, or turn the text after it around. */
const CONTROLS = /(?!\t)[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** One line that is safe to print. The escapes are JSON's, so a line of JSON keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
