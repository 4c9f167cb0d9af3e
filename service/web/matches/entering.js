// Entering the next match, with or without a stake, and withdrawing from it.

import { enable, field, form, isEnabled, moveButton, submitButton, wholeNumber } from "../common/controls.js";
import { html } from "../common/dom.js";
import { amountLabel, dollars } from "../common/words.js";
import { player } from "../wallet/player.js";

// When someone else's entry raises the stake, a press that was already on its way must not pay it.
const READING_MS = 700;

/** The most that this visitor may stake at a table, however many chips they have. */
const allowedAt = ({ computers, options }) =>
  computers ? 0 : Math.min(player?.max_stake ?? Infinity, options.max_bet ?? Infinity);

function whyNot(amount, allowed, balance) {
  const stake = `This match is for ${dollars(amount)}`;
  if (amount > allowed) {
    return `${stake}, and you may ${allowed ? `stake ${dollars(allowed)} at most` : "only play for nothing"}.`;
  }
  return amount > balance ? `${stake}, and you have ${dollars(balance)}.` : "";
}

export function entryForm(first, turns) {
  const least = first.options.min_bet ?? 1;
  const stake = wholeNumber(null, { required: false, min: least, placeholder: "None", oninput: showLabel });
  const stakeField = field(amountLabel("Stake"), stake);
  const enter = submitButton("");
  const hint = html("p", { class: "hint" });
  const send = () => turns.play("entries", stake.value ? { amount: stake.valueAsNumber } : {});
  const entering = form({ class: "ways-on" }, () => isEnabled(enter) && send(), stakeField, enter);
  const withdraw = moveButton({}, () => turns.play("takedowns"), "Withdraw");
  const element = html("div", { class: "entry" }, entering, withdraw, hint);
  let [verb, suggested, pause] = ["", null, null];

  const showReady = () => enable(enter, !hint.textContent && !pause);

  function pauseToRead() {
    clearTimeout(pause);
    pause = setTimeout(() => ((pause = null), showReady()), READING_MS);
  }

  function showLabel() {
    enter.textContent = stake.valueAsNumber > 0 ? `${verb} for ${dollars(stake.valueAsNumber)}` : verb;
  }

  /** `last` is the replay of the last match, if this seat was in it. */
  function show(table, last) {
    const { actions, balance } = turns.session;
    const { status, amount, sides } = table.match;
    const [allowed, isSet] = [allowedAt(table), sides.length > 0];
    const most = Math.min(allowed, balance);
    element.hidden = status !== "waiting" || turns.session.status !== "active";
    entering.hidden = !actions.includes("entries");
    withdraw.hidden = !actions.includes("takedowns");
    // What has been typed stays, until someone else's entry sets the stake.
    const due = isSet ? amount : last?.amount <= most ? last.amount : null;
    if (verb && amount > Number(stake.value)) pauseToRead();
    if (isSet || due !== suggested) stake.value = suggested = due;
    stake.readOnly = isSet;
    stake.max = String(most);
    stakeField.hidden = isSet ? !amount : most < least;
    verb = last ? "Rematch" : "Enter the match";
    hint.textContent = entering.hidden ? "" : whyNot(amount ?? 0, allowed, balance);
    showReady();
    showLabel();
  }

  return { element, show };
}
