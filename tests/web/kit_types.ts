// `make lint` compiles this file. It fails if a function of kit.js takes an argument of no type, or
// if one of the mistakes below is let through.

import * as kit from "../../service/web/kit.js";
import type { Seat } from "../../service/web/types.js";

type Kit = typeof kit;
type IsAny<Type> = 0 extends 1 & Type ? true : false;
type Untyped = {
  [Name in keyof Kit]: Kit[Name] extends (...given: infer Given) => unknown
    ? IsAny<Given[number]> extends true ? Name : never
    : never;
}[keyof Kit];

export const untyped: Record<Untyped, never> = {};

declare const seat: Seat;

export const typed: number = kit.html("input").valueAsNumber + kit.totalOf([{ amount: 5 }]);
// @ts-expect-error: the attributes come before the children
kit.html("p", "Heads");
// @ts-expect-error: a paragraph has no value
kit.html("p").value = "Heads";
// @ts-expect-error: the action comes before the label
kit.moveButton({}, "Flip", () => seat.play("flips"));
// @ts-expect-error: an amount is a number
kit.dollars("5");
// @ts-expect-error: a stake box is made from the seat
kit.stakeBox(seat.paytable);
