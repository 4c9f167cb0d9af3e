// The site's own sign-in, of which Parlour knows nothing. Replace this file with yours.
import { randomUUID, scryptSync, timingSafeEqual } from "node:crypto";

const hash = (password, salt) => scryptSync(password, salt, 32);

// A user's `id` must never change or pass to someone else, since the wallet goes by it.
const accounts = new Map([
  ["ann", { user: { id: "1", name: "Ann" }, hash: hash("otter", "1") }],
  ["bo", { user: { id: "2", name: "Bo" }, hash: hash("badger", "2") }],
]);
const visits = new Map();

/** Gives the value for the visitor's cookie, if the password is right. */
export function signIn(login, password) {
  const account = accounts.get(login.trim().toLowerCase());
  if (!account || !timingSafeEqual(hash(password, account.user.id), account.hash)) return undefined;
  const cookie = randomUUID();
  visits.set(cookie, account.user);
  return cookie;
}

export const userWith = (cookie) => visits.get(cookie);
export const signOut = (cookie) => visits.delete(cookie);
