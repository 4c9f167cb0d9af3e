// What roulette's bets are called.

import { betNamer } from "../../kit.js";

export const betName = betNamer({ jeu_zero: "Jeu zéro" });
