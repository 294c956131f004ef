// Copying, also where the clipboard is refused: on plain HTTP, in a frame, or by a school's policy.

/**
 * If it fails, the text is left selected for the reader to copy.
 * @param {HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether it is on the clipboard
 */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
