// Each game is a module with:
//
//   id, blurb, emblem()   its name in paths, and how the lobby shows it
//   choices(before)       { fields, body(), beside? } for the form that opens a session, starting
//                         from the { bankroll, options } of the last one
//   table(seat)           { element, aside?, show(session, moves), reveal?(move),
//                         showOthers?(bets) }
//   describe(options)     fetches its paytable and layout under those options
//   tags?(options)        the table's rules in a few words
//   chance?               { draw(below, options), shown(result), resultIn(state) }: an outcome as a
//                         seed gives it, as a move's result has it, and as a table's state has it
//   together?             { verb?, seedServes }, if many can play it at one table
//   plan?                 if it can be simulated: { rules?(options), spots?(info),
//                         isRowOf?(row, bet), takesSeveral?, canReact?, isFixed? }
//
// Craps also has `tally`, `announce`, `outcomeOf` and `quitWarning`, since its rounds and its
// money go their own ways.
//
// A `seat` is the API's description of the game, with { options, state, signal, isShared,
// playAgain? } and the `play(action, body)` and `press(task)` of session/turns.js.

import * as craps from "./craps.js";
import * as hangman from "./hangman.js";
import * as overUnder from "./over-under.js";
import * as roulette from "./roulette.js";
import * as simpleRoulette from "./simple-roulette.js";

export const GAMES = [simpleRoulette, roulette, craps, overUnder, hangman];
