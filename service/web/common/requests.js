// Whether a body that the API kept is the one that the page sent.

// The API keeps the number of chips that these came to.
const SHARES = ["all", "half"];

/** A game may tidy a text's case, accents and spacing. A seed must be kept exactly. */
function isSameText(kept, sent, name, language) {
  if (name === "client_seed") return kept === sent;
  const loosely = { sensitivity: "base", ignorePunctuation: true };
  return ["en", language ?? "en"].some((each) => kept.localeCompare(sent, each, loosely) === 0);
}

/** The API keeps a request as it understood it, with its defaults filled in. */
export function isAsSent(understood, sent, language = null) {
  function holds(kept, part, name) {
    if (part == null) return true;
    if (name === "amount" && SHARES.includes(part) && typeof kept === "number") return true;
    if (typeof part === "string" && typeof kept === "string") {
      return kept === part || isSameText(kept, part, name, language);
    }
    if (typeof part !== "object") return kept === part;
    if (Array.isArray(part) && kept?.length !== part.length) return false;
    return Object.entries(part).every(([key, value]) => holds(kept?.[key], value, key));
  }
  return holds(understood, sent);
}
