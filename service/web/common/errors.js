// The banner that says what went wrong. It stays until the next action, a click on it, or Escape.

const banner = document.getElementById("error");

export function showError(detail) {
  banner.textContent = detail;
}

export function clearError() {
  banner.textContent = "";
}

/** Does what the player asked for, and shows why if it fails. */
export async function attempt(action) {
  clearError();
  try {
    await action();
  } catch (error) {
    showError(error.message);
    if (!(error instanceof Refusal)) console.error(error);
  }
}

/** A failure that is the player's to read, not a bug. `code` is the API's, if it came from it. */
export class Refusal extends Error {
  constructor(detail, code = null) {
    super(detail);
    this.code = code;
  }
}

banner.addEventListener("click", clearError);
addEventListener("keydown", (event) => event.key === "Escape" && clearError());
