// The site's own sign-in, of which Parlour knows nothing. Replace this file with yours.
import { randomUUID, scryptSync, timingSafeEqual } from "node:crypto";

/** `id` must never change or pass to someone else, since the wallet goes by it. */
export type User = { id: string; name: string };

const hash = (password: string, salt: string) => scryptSync(password, salt, 32);

const accounts = new Map([
  ["ann", { user: { id: "1", name: "Ann" }, hash: hash("otter", "1") }],
  ["bo", { user: { id: "2", name: "Bo" }, hash: hash("badger", "2") }],
]);
const visits = new Map<string, User>();

/** Gives the value for the visitor's cookie, if the password is right. */
export function signIn(login: string, password: string): string | undefined {
  const account = accounts.get(login.trim().toLowerCase());
  if (!account || !timingSafeEqual(hash(password, account.user.id), account.hash)) return undefined;
  const cookie = randomUUID();
  visits.set(cookie, account.user);
  return cookie;
}

export function userWith(cookie: string): User | undefined {
  return visits.get(cookie);
}
