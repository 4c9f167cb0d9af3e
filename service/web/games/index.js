// Each game is a module with:
//
//   id, blurb, emblem()   its name in paths, and how the lobby shows it
//   choices(info)         { fields, body(), beside? } for the form that opens a session
//   table(seat)           { element, aside?, show(session, moves), reveal?(move) }
//   payOptions?(options)  the options that change its paytable
//   tags?(options)        the table's rules in a few words
//   plan?                 how a simulation writes its bets; a game without one has none
//
// A `seat` is { options, paytable, signal, play(action, body), playAgain() }.

import * as craps from "./craps.js";
import * as hangman from "./hangman.js";
import * as overUnder from "./over-under.js";
import * as roulette from "./roulette.js";
import * as simpleRoulette from "./simple-roulette.js";

export const GAMES = [simpleRoulette, roulette, craps, overUnder, hangman];
