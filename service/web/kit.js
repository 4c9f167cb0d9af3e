// All that a game's page module may import, as "../../kit.js". Other people's games rely on these
// names, so add to them and take none away. docs/page-modules.md says what a module exports.
// Each function's types stand in its comment, and the shapes that they name are in ./types.d.ts.

export { ask, erase, lookUp, query } from "./common/api.js";
export { withArrowKeys } from "./common/arrows.js";
export { attempt, Refusal } from "./common/banners.js";
export { confirmed } from "./common/confirm.js";
export {
  button, checkbox, enable, field, form, moveButton, option, select, submitButton, textBox, tick,
  wholeNumber,
} from "./common/controls.js";
export { card, figure, html, put, setVars, svg } from "./common/dom.js";
export { kept } from "./common/kept.js";
export { groupBy } from "./common/lists.js";
export { animate, bringIntoView } from "./common/motion.js";
export { onTyping } from "./common/presses.js";
export { betNamer, counted, dollars, languageName, outcomeOf, profit } from "./common/words.js";
export { oneDrawReferee } from "./fair/one-draw.js";
export { betControls } from "./pieces/bet-controls.js";
export { chip, chipRack, fitted, stack, stackOthers, whyFitted } from "./pieces/chips.js";
export { dice, diceChance, face, recentTotals } from "./pieces/dice.js";
export { settledList } from "./pieces/settled.js";
export { spotKey, totalOf } from "./pieces/slip.js";
export { betBox, caption, pressByKeys, recentList, tokens } from "./pieces/stage.js";
export { stakeBox } from "./pieces/stake.js";
export { wheel } from "./pieces/wheel.js";
export { linkToKeep, tableLink } from "./tables/invitation.js";
export { hostTable, openHostedTables } from "./tables/keys.js";
