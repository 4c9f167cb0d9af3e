// The traits of the built-in games, for a server whose list of games does not give them.

export const withTraits = (game) => ({
  has_chips: game.id !== "hangman",
  plans: game.id !== "hangman",
  together: game.id !== "simple-roulette",
  page: `web/games/${game.id}/page.js`,
  ...game,
});

export const DRAWING_MOVES = ["spins", "rolls", "words"].map((action) => ({
  action,
  body: { properties: { client_seed: {} } },
}));
