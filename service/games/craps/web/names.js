// What craps' bets are called.

import { betNamer } from "../../kit.js";

export const betName = betNamer({
  dont_pass: "Don’t pass",
  dont_come: "Don’t come",
  dont_pass_odds: "Don’t pass odds",
  dont_come_odds: "Don’t come odds",
  c_and_e: "C and E",
});
